import { readFileSync, statSync } from "node:fs";
import * as z from "zod";
import { messageOf, ReimportError } from "../model/errors";

/** A kind of file that users hand in, and how to refuse a bad one. */
export interface InputKind {
  /** Such as "snapshot". */
  readonly name: string;
  readonly maxMegabytes: number;
  readonly remedy: string;
}

export const maxNesting = 256;

export function badInput(kind: InputKind, path: string, cause: string): ReimportError {
  return new ReimportError(`Cannot read the ${kind.name} ${path}: ${cause}. ${kind.remedy}`);
}

/** A file's UTF-8 text, less any byte order mark. */
export function readText(kind: InputKind, path: string): string {
  try {
    if (statSync(path).size > kind.maxMegabytes * 2 ** 20) throw new Error(`it is over ${kind.maxMegabytes} MB`);
    return new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(path));
  } catch (error) {
    throw badInput(kind, path, messageOf(error));
  }
}

export function readJson(kind: InputKind, path: string): unknown {
  const text = readText(kind, path);
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch (error) {
    // The parser's own message quotes the text, which may hold a secret.
    const position = /position (\d+)/.exec(messageOf(error))?.[1];
    const line = position ? ` near line ${text.slice(0, Number(position)).split("\n").length}` : "";
    throw badInput(kind, path, `it is cut short or is not JSON${line}`);
  }
  if (nestsDeeperThan(data, maxNesting)) throw badInput(kind, path, `it nests deeper than ${maxNesting} levels`);
  return data;
}

function nestsDeeperThan(data: unknown, levels: number): boolean {
  if (typeof data !== "object" || data === null) return false;
  return levels === 0 || Object.values(data).some((item) => nestsDeeperThan(item, levels - 1));
}

export function firstIssue(error: z.ZodError): string {
  const [issue] = error.issues;
  return [issue?.path.join("."), issue?.message].filter(Boolean).join(": ");
}

export function parseInput<Data>(kind: InputKind, path: string, schema: z.ZodType<Data>, data: unknown): Data {
  const parsed = schema.safeParse(data);
  if (!parsed.success) throw badInput(kind, path, firstIssue(parsed.error));
  return parsed.data;
}

/** Reads one of this tool's own formats, refusing other files and later versions by name. */
export function readVersioned<Data>(kind: InputKind, path: string, version: number, schema: z.ZodType<Data>): Data {
  const data = readJson(kind, path);
  const header = z.object({ format: z.literal(`cdktf-reimport ${kind.name}`), formatVersion: z.int() }).safeParse(data);
  if (!header.success) throw badInput(kind, path, `it is not a cdktf-reimport ${kind.name}`);
  if (header.data.formatVersion > version) {
    const cause = `it has format version ${header.data.formatVersion}, and this release reads up to ${version}`;
    throw badInput({ ...kind, remedy: "Upgrade cdktf-reimport." }, path, cause);
  }
  return parseInput(kind, path, schema, data);
}

/** One of this tool's own formats, with each item of a list on a line of its own so that diffs stay small. */
export function versionedJson(kind: InputKind, version: number, content: object, replacer?: Replacer): string {
  const members = Object.entries({ format: `cdktf-reimport ${kind.name}`, formatVersion: version, ...content }).map(
    ([key, value]: [string, unknown]) => {
      if (!Array.isArray(value) || value.length === 0) return `  "${key}": ${JSON.stringify(value, replacer)}`;
      return `  "${key}": [\n${value.map((item) => `    ${JSON.stringify(item, replacer)}`).join(",\n")}\n  ]`;
    },
  );
  return `{\n${members.join(",\n")}\n}\n`;
}

type Replacer = (this: Record<string, unknown>, key: string, value: unknown) => unknown;
