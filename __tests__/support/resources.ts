import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { defaultCatalog } from "../../src/catalog/catalog";
import { keyOf, type Resource } from "../../src/model/resource";
import { block, fromPlain, type Value } from "../../src/model/value";
import { Folder } from "../../src/project/folder/folder";
import type { Update } from "../../src/project/reconcile";
import { commit } from "../../src/project/folder/transaction";
import { updateProject } from "../../src/project/update";
import { draftUpdate, editsOf, finishUpdate } from "../../src/project/write";

/** Hand-made resources, for tests of the engine that need no AWS. */

export const account = "111122223333";
export const stack = `${account}-us-east-1`;

export function resource(
  type: string,
  service: string,
  importId: string,
  fields: Record<string, Value>,
  rest: Partial<Resource> = {},
): Resource {
  return {
    account,
    region: "us-east-1",
    type,
    catalog: defaultCatalog,
    service,
    importId,
    exposes: {},
    links: {},
    config: block(fields),
    ...rest,
  };
}

export const json = (data: unknown): Value => ({ kind: "json", document: fromPlain(data) });
export const queueArn = (name: string) => `arn:aws:sqs:us-east-1:${account}:${name}`;
export const keyArn = (name: string) => `arn:aws:kms:us-east-1:${account}:key/${name}`;

export function queue(name: string, fields: Record<string, Value> = {}): Resource {
  const rest = { name, exposes: { arn: queueArn(name) }, links: { kms_master_key_id: ["aws_kms_key"] } };
  return resource("aws_sqs_queue", "sqs", `url/${name}`, { name, ...fields }, rest);
}

export function key(name: string, fields: Record<string, Value> = {}): Resource {
  return resource("aws_kms_key", "kms", name, fields, { name, exposes: { arn: keyArn(name) } });
}

export function vpc(id: string, name?: string): Resource {
  return resource("aws_vpc", "vpc", id, { cidr_block: "10.0.0.0/16" }, { name, vpcId: id, exposes: { id } });
}

export function subnet(id: string, vpcId: string, name?: string): Resource {
  return resource(
    "aws_subnet",
    "subnet",
    id,
    { vpc_id: vpcId },
    { name, vpcId, exposes: { id }, links: { vpc_id: ["aws_vpc"] } },
  );
}

export function childOf(parent: Resource, child: Resource): Resource {
  return { ...child, parent: keyOf(parent) };
}

export function updateOf(resources: Resource[], rest: Partial<Update> = {}): Update {
  const accounts = [{ id: account, partition: "aws" }];
  return {
    resources,
    ledger: [],
    listings: new Set(),
    isGone: () => undefined,
    remove: () => false,
    accounts,
    selections: [],
    settings: {},
    ...rest,
  };
}

/** Writes a project without checking the merge, which only edited files need. */
export function write(directory: string, resources: Resource[], rest: Partial<Update> = {}) {
  const draft = draftUpdate(editsOf(new Folder(directory)), updateOf(resources, rest), () => false);
  const { writes, result } = finishUpdate(draft, undefined, []);
  commit(directory, writes);
  return result;
}

/** Updates a project as a command does. */
export function merge(directory: string, resources: Resource[], rest: Partial<Update> = {}) {
  return updateProject(new Folder(directory), updateOf(resources, rest));
}

/** Every file of a folder, by its path. */
export function filesIn(directory: string): Record<string, string> {
  const top = readdirSync(directory).filter((name) => !["node_modules", "cdktf.out"].includes(name));
  const below = (name: string) =>
    readdirSync(join(directory, name), { recursive: true, encoding: "utf8" }).map((path) => join(name, path));
  const paths = top.flatMap((name) => (statSync(join(directory, name)).isDirectory() ? below(name) : name));
  const files = paths.filter((path) => statSync(join(directory, path)).isFile()).sort();
  return Object.fromEntries(files.map((path) => [path, readFileSync(join(directory, path), "utf8")]));
}

/** Like `filesIn`, without the times at which AWS was read, which differ between any two runs. */
export function untimedFilesIn(directory: string): Record<string, string> {
  const files = filesIn(directory);
  return { ...files, "reimport.json": files["reimport.json"]!.replace(/,"knownAt":"[^"]*"/g, "") };
}
