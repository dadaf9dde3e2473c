import { existsSync } from "node:fs";
import { join, posix, relative, resolve, sep } from "node:path";
import * as z from "zod";
import { catalogFor, compareVersions, defaultCatalog, providerVersions } from "../../catalog/catalog";
import { frameworkOf } from "../../code/packages";
import { parseInput, readJson, type InputKind } from "../../files/input";
import { appSchema, type App } from "../../model/app";
import { ReimportError, UsageError } from "../../model/errors";
import type { Listener } from "../../model/events";
import type { Catalog } from "../../model/schema";
import type { Settings } from "../../model/selection";
import { withScratch } from "../../terraform/scratch";
import type { Folder } from "../folder/folder";
import type { SynthesizedStack } from "../inspect/synthesis";
import { ancestorWith, appRoot, readAppSettings } from "./locate";
import { synthesizeApp } from "./run-app";

/** An app as it is now. */
export interface OpenedApp {
  readonly root: string;
  readonly app: App;
  readonly target: NonNullable<Settings["target"]>;
  /** The version of the provider that the app runs with. */
  readonly providerVersion: string;
  /** The app's stacks, or the error that its synthesis ended with. */
  readonly stacks: ReadonlyMap<string, SynthesizedStack> | string;
}

const kind: InputKind = { name: "app's file", maxMegabytes: 16, remedy: "Mend it, or install the app again." };

function read<Data>(path: string, schema: z.ZodType<Data>): Data {
  return parseInput(kind, path, schema, readJson(kind, path));
}

function unsupported(root: string, cause: string): ReimportError {
  return new ReimportError("app-unsupported", `Nothing can be imported into the app in ${root}: ${cause}`);
}

/** Finds out what an app is built on, and runs it. `directory` is the project's folder. The app's files stay as they are. */
export async function openApp(root: string, directory: string, listener: Listener): Promise<OpenedApp> {
  const folder = relative(root, directory).replaceAll(sep, "/");
  if (/^\.\.(\/|$)/.test(folder) || !appSchema.shape.folder.safeParse(folder).success)
    throw new UsageError(`With --into, --out must name a folder inside ${root} whose path has plain characters.`);
  const settings = readAppSettings(root);
  if (settings.language !== "typescript") throw unsupported(root, `it is in ${settings.language}, not in TypeScript.`);
  const names = z.record(z.string(), z.string()).default({});
  const { type, dependencies, devDependencies } = read(
    join(ancestorWith(root, "package.json") ?? root, "package.json"),
    z.object({ type: z.string().optional(), dependencies: names, devDependencies: names }),
  );
  if (type === "module")
    throw unsupported(root, 'its package.json has "type": "module", and the code would be CommonJS.');
  const packages = { ...dependencies, ...devDependencies };
  const target = "cdktn" in packages ? "cdktn" : "cdktf";

  const { core, provider } = frameworkOf({ target }, defaultCatalog);
  const coreVersion = installed(root, core, z.object({ version: z.string() }))?.version;
  if (!coreVersion) throw unsupported(root, `${core} is not installed. Run "npm install" there.`);
  if (compareVersions(coreVersion, oldestCore) < 0)
    throw unsupported(root, `it has ${core} ${coreVersion}. Upgrade that to ${oldestCore} or later.`);

  const generated = posix.join(
    relative(root, resolve(root, settings.codeMakerOutput)).replaceAll(sep, "/"),
    "providers/aws",
  );
  const bindings = provider in packages ? prebuiltVersion(root, provider) : generatedVersion(join(root, generated));
  if (!bindings)
    throw unsupported(root, `it has no bindings for the AWS provider. Install ${provider}, or run "${core} get".`);

  listener({ kind: "progress", activity: "Synthesizing the app" });
  const stacks = await withScratch((outdir) => synthesizeApp(root, outdir));
  // A stack may pin the provider to an earlier version than its bindings were made from.
  const pins = typeof stacks === "string" ? [] : [...stacks.values()].flatMap(({ providerPin }) => providerPin ?? []);
  const app: App = {
    folder,
    ...(!(provider in packages) && { generated }),
    ...(!/\.ts\b|\bts-node\b|\btsx\b/.test(settings.app) && { isCompiled: true }),
  };
  return { root, app, target, providerVersion: [bindings, ...pins].sort(compareVersions)[0] ?? bindings, stacks };
}

/** The app that an existing project is in, if it is in one. */
export async function appAround({ directory, project }: Folder, listener: Listener): Promise<OpenedApp | undefined> {
  return project.app && openApp(appRoot(directory, project.app), directory, listener);
}

/** The release that the generated code is tested with. */
const oldestCore = "0.21.0";

/** The newest catalog whose every argument the app's provider has. Within a major version, a provider only adds. */
export function catalogUpTo(root: string, version: string): Catalog {
  const major = (text: string): string | undefined => text.split(".")[0];
  const fitting = providerVersions().filter(
    (one) => major(one) === major(version) && compareVersions(one, version) <= 0,
  );
  const catalog = catalogFor(fitting.at(-1) ?? "");
  if (catalog) return catalog;
  const [oldest = ""] = providerVersions();
  const remedy = compareVersions(version, oldest) < 0 ? "Upgrade the app's provider" : "Upgrade cdktf-reimport";
  const served = `this release writes code for ${oldest} and the later versions ${major(oldest)}.x`;
  throw unsupported(
    root,
    `it uses version ${version} of the AWS provider, and ${served}. ${remedy}, or import into a new project with --out.`,
  );
}

function prebuiltVersion(root: string, name: string): string | undefined {
  const about = z.object({ provider: z.object({ version: z.string() }) }).optional();
  const { cdktf, cdktn } = installed(root, name, z.object({ cdktf: about, cdktn: about })) ?? {};
  return (cdktn ?? cdktf)?.provider.version;
}

function generatedVersion(folder: string): string | undefined {
  const path = join(folder, "../../versions.json");
  if (!existsSync(folder) || !existsSync(path)) return undefined;
  return Object.entries(read(path, z.record(z.string(), z.string()))).find(([name]) => name.endsWith("/aws"))?.[1];
}

function installed<Data>(root: string, name: string, schema: z.ZodType<Data>): Data | undefined {
  const path = join("node_modules", name, "package.json");
  const holder = ancestorWith(root, path);
  return holder === undefined ? undefined : read(join(holder, path), schema);
}
