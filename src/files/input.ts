import { isUtf8 } from "node:buffer";
import { readFileSync, statSync } from "node:fs";
import * as z from "zod";
import { messageOf, ReimportError } from "../model/errors";
import { decodeText } from "./text";

/** A kind of file that users hand in, and how to refuse a bad one. */
export interface InputKind {
  /** What messages call it, such as "snapshot". */
  readonly name: string;
  readonly maxMegabytes: number;
  readonly remedy: string;
  /** The advice to give if the file has git's conflict markers in it. */
  readonly mergeRemedy?: string;
}

const maxNesting = 256;

export function badInput(kind: InputKind, path: string, cause: string): ReimportError {
  return new ReimportError("bad-input", `Cannot read the ${kind.name} ${path}: ${cause}. ${kind.remedy}`);
}

/** A file's text. One in an older encoding, such as Windows-1252, is refused, because its letters would be lost. */
export function readText(kind: InputKind, path: string): string {
  try {
    if (statSync(path).size > kind.maxMegabytes * 2 ** 20) throw new Error(`it is over ${kind.maxMegabytes} MB`);
    const bytes = readFileSync(path);
    const text = decodeText(bytes);
    if (text.includes("\uFFFD") && !isUtf8(bytes)) throw new Error("it is not valid UTF-8 or UTF-16");
    return text;
  } catch (error) {
    throw badInput(kind, path, messageOf(error));
  }
}

export function readJson(kind: InputKind, path: string): unknown {
  return parseJson(kind, path, readText(kind, path));
}

export function hasConflictMarkers(text: string): boolean {
  return /^<{7} /m.test(text) && /^>{7} /m.test(text);
}

export function parseJson(kind: InputKind, path: string, text: string): unknown {
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch (error) {
    if (hasConflictMarkers(text)) {
      const remedy = kind.mergeRemedy ?? "Resolve the conflict.";
      throw badInput({ ...kind, remedy }, path, "it holds the markers of a git conflict");
    }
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

/** Turns the content of one version of a stored format into that of the next. */
export type Migration = (content: Readonly<Record<string, unknown>>) => Record<string, unknown>;

/** One of this tool's own formats. Version 1 needs no migration, and each migration makes a new version. */
export interface StoredFormat extends InputKind {
  readonly migrations: readonly Migration[];
}

/** Reads a file of any released version of a format, refusing other files and later versions by name. */
export function readVersioned<Data>(format: StoredFormat, path: string, schema: z.ZodType<Data>): Data {
  const header = z.looseObject({ format: z.literal(`cdktf-reimport ${format.name}`), formatVersion: z.int().min(1) });
  const { data } = header.safeParse(readJson(format, path));
  if (!data) throw badInput(format, path, `it is not a cdktf-reimport ${format.name}`);
  const latest = format.migrations.length + 1;
  if (data.formatVersion > latest) {
    const cause = `it has format version ${data.formatVersion}, and this release reads up to ${latest}`;
    throw badInput({ ...format, remedy: "Upgrade cdktf-reimport." }, path, cause);
  }
  let content: Record<string, unknown> = data;
  for (const migrate of format.migrations.slice(data.formatVersion - 1)) content = migrate(content);
  return parseInput(format, path, schema, content);
}

/** Writes one of this tool's own formats, with each item of a list on its own line so that diffs stay small. */
export function versionedJson({ name, migrations }: StoredFormat, content: object, replacer?: Replacer): string {
  const header = { format: `cdktf-reimport ${name}`, formatVersion: migrations.length + 1 };
  const members = Object.entries({ ...header, ...content }).map(([key, value]: [string, unknown]) => {
    if (!Array.isArray(value) || value.length === 0) return `  "${key}": ${JSON.stringify(value, replacer)}`;
    return `  "${key}": [\n${value.map((item) => `    ${JSON.stringify(item, replacer)}`).join(",\n")}\n  ]`;
  });
  return `{\n${members.join(",\n")}\n}\n`;
}

type Replacer = (this: Record<string, unknown>, key: string, value: unknown) => unknown;
