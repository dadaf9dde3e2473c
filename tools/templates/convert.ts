import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { convertTemplate, type ConvertResult } from "../../src/commands/convert";
import { messageOf, ReimportError } from "../../src/model/errors";
import { madeUpValues } from "./parameters";

export interface Converted {
  readonly kind: "converted";
  readonly path: string;
  /** The name of the project's folder, and of its module in Terraform. */
  readonly id: string;
  readonly result: ConvertResult;
  /** The environment variables that its synthesis needs. */
  readonly values: Readonly<Record<string, string>>;
}

export type Outcome =
  Converted | { readonly kind: "refused" | "crashed"; readonly path: string; readonly reason: string };

/** The files that have a section `Resources` and name a resource type. */
export function findTemplates(root: string, match: RegExp): string[] {
  return readdirSync(root, { recursive: true, withFileTypes: true })
    .filter((file) => file.isFile())
    .map((file) => join(file.parentPath, file.name).slice(root.length + 1))
    .filter((path) => match.test(path))
    .filter((path) => /^(Resources|\s*"Resources")\s*:[^]*\w::\w/m.test(readFileSync(join(root, path), "utf8")))
    .sort();
}

export async function convertAll(root: string, paths: readonly string[], work: string): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  for (const [n, path] of paths.entries()) {
    const id = `t${n}_${path.replace(/\W+/g, "_").slice(-60)}`;
    const template = join(root, path);
    try {
      const result = await convertTemplate({ template, out: join(work, id), stackName: "sample" });
      outcomes.push({ kind: "converted", path, id, result, values: madeUpValues(template, result.awaited) });
    } catch (error) {
      const isRefusal = error instanceof ReimportError;
      const reason = isRefusal || !(error instanceof Error) ? messageOf(error) : String(error.stack);
      outcomes.push({ kind: isRefusal ? "refused" : "crashed", path, reason: reason.replace(`${root}/`, "") });
    }
  }
  return outcomes;
}
