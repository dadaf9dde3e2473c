import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { loadTemplate } from "../cloudformation/load/load";
import { projectOf } from "../cloudformation/output/project";
import { resourcesOf } from "../cloudformation/output/addresses";
import { awaitedProps } from "../cloudformation/output/stack";
import { withoutSecrets } from "../cloudformation/secrets/hide";
import type { Remark } from "../cloudformation/template/conversion";
import { convertSource } from "../cloudformation/template/convert";
import { inputsOf, type TemplateOptions } from "../cloudformation/template/inputs";
import { ReimportError } from "../model/errors";
import type { Settings } from "../model/selection";
import { withFolder } from "../project/folder/folder";
import { commit } from "../project/folder/transaction";

export interface ConvertOptions extends TemplateOptions, Pick<Settings, "target"> {
  /** A new or empty folder. */
  readonly out: string;
}

export interface ConvertResult {
  readonly directory: string;
  readonly stack: string;
  /** How many Terraform resources the code declares. */
  readonly resources: number;
  readonly notConverted: readonly Remark[];
  /** What was converted and behaves differently. */
  readonly differences: readonly Remark[];
  /** The environment variables that synthesis needs, for parameters that have no value. */
  readonly awaited: readonly string[];
  /** The names of the values that are in `secrets.json` and not in the code. That file is the only copy. */
  readonly hidden: readonly string[];
  readonly hasFindings: boolean;
}

/** Converts a template that is not deployed to a project that creates its resources. It makes no request. */
export async function convertTemplate(options: ConvertOptions): Promise<ConvertResult> {
  const { template, out, target } = options;
  const inputs = inputsOf(options);
  refuseProjectIn(out);
  const source = await loadTemplate(template, inputs, out);
  const stack = withoutSecrets((hidden) => convertSource(source, { ...inputs, hidden }));
  const writes = projectOf(stack, { target });
  await withFolder(out, (folder) => commit(folder.directory, writes));
  return {
    directory: resolve(out),
    stack: stack.name,
    resources: resourcesOf(stack).length,
    notConverted: stack.gaps,
    differences: stack.notes,
    awaited: awaitedProps(stack).flatMap(({ awaits }) => awaits ?? []),
    hidden: [...stack.secrets.keys()],
    hasFindings: stack.gaps.length > 0,
  };
}

/** A converted project has no manifest to merge with, so a second run would overwrite the user's edits. */
function refuseProjectIn(out: string): void {
  if (!["cdktf.json", "REPORT.md"].every((file) => existsSync(join(out, file)))) return;
  throw new ReimportError(
    "folder-in-use",
    `${out} already holds a project. Name a new or empty folder; to change a parameter, edit its main.ts.`,
  );
}
