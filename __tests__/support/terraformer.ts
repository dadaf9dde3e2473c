import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** Writes trees and states in the forms that terraformer and Terraform give them. */

export interface OldResource {
  service: string;
  /** The region whose run found it. */
  region: string;
  type: string;
  name: string;
  attributes: Record<string, unknown>;
}

/** The legacy form: every leaf is text, `#` counts a list and `%` a map. Sets are keyed by a hash. */
export function flatten(value: unknown, path = "", isBlock = true): Record<string, string> {
  if (typeof value !== "object" || value === null) return { [path]: String(value) };
  const isList = Array.isArray(value);
  const entries = Object.entries(value);
  const count = isList ? { [`${path}.#`]: `${entries.length}` } : isBlock ? {} : { [`${path}.%`]: `${entries.length}` };
  const nested = entries.map(([key, item]) =>
    flatten(item, [path, isList ? 1_000_000_007 * (Number(key) + 1) : key].filter(Boolean).join("."), isList),
  );
  return Object.assign(count, ...nested);
}

const header = { serial: 1, lineage: "3f1c9a52-7be0-4d19-a6c4-08d2e5b7f931" };

function version4(resources: OldResource[], instance: (attributes: object) => object) {
  return {
    version: 4,
    terraform_version: "1.5.7",
    ...header,
    outputs: {},
    resources: resources.map(({ type, name, attributes }) => ({
      mode: "managed",
      type,
      name,
      provider: `provider["registry.terraform.io/hashicorp/${type.split("_")[0]}"]`,
      instances: [{ schema_version: 0, ...instance(attributes) }],
    })),
  };
}

export const stateShapes = {
  v3: (resources: OldResource[]) => {
    const entries = resources.map(({ type, name, attributes }) => [
      `${type}.${name}`,
      {
        type,
        depends_on: [],
        primary: { id: attributes.id, attributes: flatten(attributes), meta: { schema_version: 0 }, tainted: false },
        deposed: [],
        provider: `provider.${type.split("_")[0]}`,
      },
    ]);
    const root = { path: ["root"], outputs: {}, resources: Object.fromEntries(entries), depends_on: [] };
    return { version: 3, terraform_version: "0.12.31", ...header, modules: [root] };
  },
  v4: (resources: OldResource[]) => version4(resources, (attributes) => ({ attributes })),
  flat: (resources: OldResource[]) => version4(resources, (attributes) => ({ attributes_flat: flatten(attributes) })),
};

export function writeFile(path: string, content: string | object): string {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, typeof content === "string" ? content : JSON.stringify(content, null, 2));
  return path;
}

export interface Layout {
  state: keyof typeof stateShapes;
  folder: (resource: OldResource) => string;
  compact?: boolean;
  json?: boolean;
  /** Keep the states in this folder instead of the tree. */
  bucket?: string;
}

function grouped(resources: OldResource[], key: (resource: OldResource) => string): [string, OldResource[]][] {
  return [...new Set(resources.map(key))].map((name) => [name, resources.filter((one) => key(one) === name)]);
}

/** As terraformer does, it writes what the state holds, valid or not, and links subnets through remote state. */
function argumentsOf({ attributes: { id, arn, ...attributes } }: OldResource): Record<string, unknown> {
  const scalars = Object.entries(attributes).filter(([, value]) => typeof value !== "object");
  const link = "${data.terraform_remote_state.vpc.outputs.aws_vpc_tfer--main_id}";
  return Object.fromEntries(scalars.map(([key, value]) => [key, key === "vpc_id" ? link : String(value)]));
}

function code(resources: OldResource[], json = false): string | object {
  if (json) {
    const named = (all: OldResource[]) => Object.fromEntries(all.map((one) => [one.name, argumentsOf(one)]));
    return { resource: Object.fromEntries(grouped(resources, ({ type }) => type).map(([t, all]) => [t, named(all)])) };
  }
  const lines = (one: OldResource) =>
    Object.entries(argumentsOf(one)).map(([k, v]) => `  ${k} = ${JSON.stringify(v)}\n`);
  return resources.map((one) => `resource "${one.type}" "${one.name}" {\n${lines(one).join("")}}\n`).join("\n");
}

/** Returns the state files. */
export function writeTree(root: string, resources: OldResource[], layout: Layout): string[] {
  const ending = layout.json ? ".tf.json" : ".tf";
  return grouped(resources, layout.folder).map(([folder, members], n) => {
    const { region } = members[0]!;
    const provider = layout.json ? { provider: { aws: { region } } } : `provider "aws" {\n  region = "${region}"\n}\n`;
    writeFile(join(root, folder, `provider${ending}`), provider);
    for (const [file, all] of grouped(members, ({ type }) =>
      layout.compact ? "resources" : type.replace("aws_", ""),
    )) {
      writeFile(join(root, folder, file + ending), code(all, layout.json));
    }
    const state = layout.bucket ? join(layout.bucket, `${n}.tfstate`) : join(root, folder, "terraform.tfstate");
    return writeFile(state, stateShapes[layout.state](members));
  });
}
