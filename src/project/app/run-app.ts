import { existsSync } from "node:fs";
import { delimiter, join, posix } from "node:path";
import type { App } from "../../model/app";
import { groupBy } from "../../model/collections";
import { fullAddress, type Project } from "../../model/project";
import { run } from "../../terraform/run";
import { withScratch } from "../../terraform/scratch";
import { readAssembly, synthesisError, type SynthesizedStack } from "../inspect/synthesis";
import type { Runner, Synthesis } from "../merge/runner";
import { trialFolder } from "../merge/trial-folder";
import { ancestorWith, appRoot, readAppSettings } from "./locate";

/** Runs the app's own command as the CDKTF command line would, into its usual folder unless another is given. */
export async function synthesizeApp(root: string, outdir?: string): Promise<Map<string, SynthesizedStack> | string> {
  const { app: command, output, context } = readAppSettings(root);
  const programs = join(ancestorWith(root, "node_modules/.bin") ?? root, "node_modules/.bin");
  const env = {
    CDKTF_OUTDIR: outdir ?? output,
    CDKTF_CONTEXT_JSON: JSON.stringify(context),
    PATH: [programs, process.env.PATH].join(delimiter),
    npm_config_update_notifier: "false",
    // Otherwise npx would download a program that the app has not installed.
    npm_config_yes: "false",
  };
  const { ok, stdout, stderr } = await run(command, [], { cwd: root, env, shell: true });
  return ok ? readAssembly(root, outdir ?? output, output) : synthesisError(stderr || stdout);
}

/** Gives the errors of the app's own compiler. An app that lacks a compiler or its settings is not compiled. */
export async function compileApp(root: string, signal?: AbortSignal): Promise<string | undefined> {
  const compiler = join("node_modules", ".bin", "tsc");
  const holder = ancestorWith(root, compiler);
  if (!holder || !existsSync(join(root, "tsconfig.json"))) return undefined;
  const { ok, stdout, stderr } = await withScratch((scratch) =>
    // An incremental build would otherwise leave its notes in the app's folder.
    run(join(holder, compiler), ["--noEmit", "--incremental", "--tsBuildInfoFile", join(scratch, "info")], {
      cwd: root,
      signal,
    }),
  );
  return ok ? undefined : `${stdout}\n${stderr}`.trim();
}

/** Runs a project by running a copy of the app that it is in. */
export function appRunner(directory: string, project: Project, app: App): Runner {
  const bindings = app.generated ? [posix.join(app.generated, "../..")] : [];
  return {
    needsWiring: true,
    copy(scratch, writes) {
      const inApp = writes.map((write) => ({ ...write, path: posix.join(app.folder, write.path) }));
      return trialFolder(appRoot(directory, app), scratch, inApp, bindings);
    },
    async synthesize(root, outdir) {
      const stacks = await synthesizeApp(root, outdir);
      return typeof stacks === "string" ? stacks : byConstruct([...stacks.values()], project);
    },
    compile: async (root) => `\n${(await compileApp(root)) ?? ""}`.replaceAll(`\n${app.folder}/`, "\n"),
  };
}

/** Gives each wired construct the stack that holds it, less the resources of that stack's other constructs. */
function byConstruct(hosts: readonly SynthesizedStack[], { resources }: Project): Synthesis {
  const byStack = groupBy(resources, ({ stack }) => stack);
  return new Map(
    hosts.flatMap((host) =>
      host.wired.map((name) => {
        const others = host.wired.flatMap((other) => (other === name ? [] : (byStack.get(other) ?? [])));
        const taken = new Set(others.map(fullAddress));
        return [name, { ...host, resources: new Map([...host.resources].filter(([one]) => !taken.has(one))) }] as const;
      }),
    ),
  );
}
