import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { followsFromCrash, type PlanError, type Terraform } from "./plan";
import { run } from "./run";

/** A resource's arguments in Terraform's JSON syntax. */
export interface ResourceBlock {
  readonly type: string;
  readonly body: unknown;
}

const report = z.object({
  diagnostics: z.array(
    z.object({
      severity: z.string(),
      summary: z.string(),
      detail: z.string().default(""),
      address: z.string().optional(),
      range: z.object({ start: z.object({ line: z.number() }) }).optional(),
    }),
  ),
});

type Line = readonly [text: string, path: readonly string[]];

/** Prints JSON with one value on each line, since a line is all that Terraform's errors give of an argument. */
function linesOf(value: unknown, path: readonly string[], before: string, after: string, lines: Line[]): Line[] {
  if (typeof value !== "object" || value === null) {
    lines.push([before + JSON.stringify(value) + after, path]);
    return lines;
  }
  const isList = Array.isArray(value);
  const entries = Object.entries(value);
  lines.push([before + (isList ? "[" : "{"), path]);
  for (const [n, [key, item]] of entries.entries())
    linesOf(item, [...path, key], isList ? "" : `${JSON.stringify(key)}:`, n < entries.length - 1 ? "," : "", lines);
  lines.push([(isList ? "]" : "}") + after, path]);
  return lines;
}

/**
 * Has the provider validate resources in an initialised folder, which needs no credentials and no network. Gives each
 * one's errors, whose paths have indexes, or `undefined` if the provider did not get through them.
 */
export async function validate(
  { binary, ...place }: Terraform,
  blocks: readonly ResourceBlock[],
): Promise<PlanError[][] | undefined> {
  // Terraform reads a whole file again for each of its errors, so each resource has its own.
  const files = blocks.map(({ type, body }, n) => {
    const lines = linesOf(body, [], `{"resource":{"${type}":{"r${n}":`, "}}}", []);
    const path = join(place.cwd ?? "", `r${n}.tf.json`);
    writeFileSync(path, lines.map(([text]) => text).join("\n"));
    return { path, lines };
  });
  const { stdout } = await run(binary, ["validate", "-json"], place);
  for (const { path } of files) rmSync(path);

  // A provider that crashes has its stack trace printed after the report.
  const json = /^\{[^]*^\}/m.exec(stdout)?.[0];
  if (!json || place.signal?.aborted) return undefined;
  const errors = blocks.map((): PlanError[] => []);
  for (const { severity, summary, detail, address = "", range } of report.parse(JSON.parse(json)).diagnostics) {
    if (severity !== "error") continue;
    const message = `${summary}: ${detail}`;
    if (!range || followsFromCrash({ message })) return undefined;
    // An error with no address is Terraform's own, about this JSON. It says nothing of the project's code.
    const n = Number(/\.r(\d+)$/.exec(address)?.[1]);
    errors[n]?.push({ message, path: files[n]?.lines[range.start.line - 1]?.[1] });
  }
  return errors;
}
