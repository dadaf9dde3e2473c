import { resolve } from "node:path";
import { UsageError } from "../model/errors";
import { isConverted } from "../project/folder/converted";
import { Folder, withFolder } from "../project/folder/folder";
import type { Listener } from "../model/events";
import { appRoot } from "../project/app/locate";
import { compileApp } from "../project/app/run-app";
import { withObjectReader } from "../terraform/object-reader";
import { accessFor, type ProviderOptions } from "../verify/access";
import { bugReport } from "../verify/bug-report";
import { Compilation, compile, installIfNeeded } from "../verify/build";
import { convertedProject, convertedResultOf } from "../verify/converted";
import type { Fix } from "../verify/fixes";
import { planProject } from "../verify/plans";
import { reportWriter } from "../verify/report-file";
import { resultOf, type VerifyResult } from "../verify/result";
import { nextFixes, writeFixes } from "../verify/round";

export interface VerifyOptions extends ProviderOptions {
  readonly directory: string;
  /** Mend the resources that are still to be imported, and plan again. */
  readonly fix?: boolean;
  /** An AWS profile to use instead of the one that the project stores. `false` uses the environment's credentials. */
  readonly profile?: string | false;
  /** A file for what a bug report needs. It holds no name, id or value. */
  readonly report?: string;
  readonly onEvent?: Listener;
}

/** One fix can uncover the next: an invalid value hides a difference, which hides an argument that is never read. */
const maxRounds = 5;

/** Compiles, synthesizes and plans a project. It never applies, and never writes or locks the state. */
export async function verifyProject(options: VerifyOptions): Promise<VerifyResult> {
  const { onEvent: listener = () => undefined, fix: isFixing = false } = options;
  if (isConverted(options.directory)) return verifyConverted(options, listener);
  const { directory, project } = Folder.existing(options.directory);
  const writeReport = options.report === undefined ? undefined : reportWriter(options.report);
  const access = await accessFor(project, options);
  return withFolder(directory, async (folder) => {
    // An install could change an app's lock file.
    if (!project.app) await installIfNeeded(directory, project.settings, listener);
    const compilation = new Compilation(
      (signal) => (project.app ? compileApp(appRoot(directory, project.app), signal) : compile(directory, signal)),
      listener,
    );
    await compilation.start();
    return withObjectReader(access.terraform, listener, async (read) => {
      const planning = { ...access, read, isFixing, listener };
      let plans = await planProject(folder, planning);
      const fixed: Fix[] = [];
      for (let round = 0; isFixing && round < maxRounds; round++) {
        const wanted = nextFixes(folder, plans.stacks);
        const fixes = wanted.length > 0 ? await writeFixes(folder, wanted) : [];
        if (fixes.length === 0) break;
        folder = new Folder(directory);
        fixes.forEach((fix) => fixed.push(fix));
        await compilation.start();
        const touched = new Set(fixes.map(({ resource }) => resource.stack));
        plans = await planProject(folder, planning, { earlier: plans.stacks, touched });
      }
      const result = resultOf(folder, plans, isFixing ? fixed : undefined, await compilation.errors());
      writeReport?.(await bugReport(folder.project, result.problems, access.terraform));
      return result;
    }).finally(() => compilation.stop());
  });
}

async function verifyConverted(options: VerifyOptions, listener: Listener): Promise<VerifyResult> {
  if (options.fix) throw new UsageError("--fix mends what is to be imported, and a converted project imports nothing.");
  const [directory, project] = [resolve(options.directory), convertedProject];
  const writeReport = options.report === undefined ? undefined : reportWriter(options.report);
  const access = await accessFor(project, options);
  await installIfNeeded(directory, project.settings, listener);
  const compilation = new Compilation((signal) => compile(directory, signal), listener);
  await compilation.start();
  const result = await withObjectReader(access.terraform, listener, async (read) => {
    const plans = await planProject({ directory, project }, { ...access, read, isFixing: false, listener });
    return convertedResultOf(directory, plans, await compilation.errors());
  }).finally(() => compilation.stop());
  writeReport?.(await bugReport(project, result.problems, access.terraform));
  return result;
}
