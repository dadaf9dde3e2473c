import { partitionRegions } from "../../generators/regions";
import { defaultCatalog, newestCatalog } from "../catalog/catalog";
import { badInput, readText, type InputKind } from "../files/input";
import { messageOf, UsageError } from "../model/errors";
import type { NamedObject } from "../model/named";
import type { Catalog } from "../model/schema";
import { unknownName } from "../model/suggest";

const kind: InputKind = { name: "list of ids", maxMegabytes: 16, remedy: "Each line is aws_TYPE=IMPORT_ID." };

/** Parses each `aws_TYPE=IMPORT_ID`. As in Terraform, the id may end in `@REGION`. */
export function parseIds(ids: readonly string[]): NamedObject[] {
  if (ids.length === 0) return [];
  const regions = new Set<string | undefined>(Object.values(partitionRegions).flat());
  return ids.map((text) => {
    const [, type, id] = /^([^=\s]+)=(.+)$/.exec(text) ?? [];
    if (!type || !id) throw new UsageError(`--id takes aws_TYPE=IMPORT_ID, not ${JSON.stringify(text.slice(0, 100))}.`);
    if (!defaultCatalog.types.has(type) && !newestCatalog().types.has(type))
      throw unknownName("type", type, [...newestCatalog().types], "Name a resource type of the AWS provider.");
    const [, bare = id, suffix] = /^(.+)@([a-z\d-]+)$/.exec(id) ?? [];
    if (regions.has(suffix)) return { type, importId: bare, region: suffix };
    const inArn = /^arn:[^:]*:[^:]*:([^:]+):/.exec(id)?.[1];
    return { type, importId: id, ...(regions.has(inArn) && { region: inArn }) };
  });
}

/** Refuses a type that only a later provider than the project's has. */
export function refuseLaterTypes(ids: readonly string[], { types, providerVersion }: Catalog): void {
  const type = parseIds(ids).find((named) => !types.has(named.type))?.type;
  if (!type) return;
  throw new UsageError(
    `Provider ${providerVersion} has no ${type}, but ${newestCatalog().providerVersion} has. ` +
      'Give a new project --target cdktn, or run "cdktf-reimport upgrade" on an existing one.',
  );
}

/** The ids in a file, one a line. Blank lines and lines that start with `#` are passed over. */
export function readIds(path: string): string[] {
  const lines = readText(kind, path).split("\n");
  const ids = lines.map((line) => line.trim()).filter((line) => line && !line.startsWith("#"));
  if (ids.length === 0) throw badInput(kind, path, "it names nothing");
  try {
    parseIds(ids);
  } catch (error) {
    throw new UsageError(`In ${path}: ${messageOf(error)}`);
  }
  return ids;
}
