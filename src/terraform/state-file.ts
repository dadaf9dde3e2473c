import * as z from "zod";
import { badInput, parseInput, parseJson, readText, type InputKind } from "../files/input";
import { isState, maxStateMegabytes, type State } from "../model/state";
import { unflatten } from "./flat-attributes";

/** One instance of a managed resource. Its attributes may hold secrets. */
export interface StateEntry {
  /** The full address, with its module and its index. */
  readonly address: string;
  readonly type: string;
  readonly name: string;
  readonly attributes: State;
}

export interface StateFile {
  /** The id that every version of one state shares. The output of `terraform show -json` has none. */
  readonly lineage?: string;
  readonly entries: readonly StateEntry[];
}

const kind: InputKind = {
  name: "state file",
  maxMegabytes: maxStateMegabytes,
  remedy: 'Restore it, or write it again with "terraform state pull".',
};

const attributes = z.record(z.string(), z.unknown());
const lineage = z.string().optional();
const identity = { mode: z.enum(["managed", "data", "ephemeral"]), type: z.string(), name: z.string() };

const version3 = z.object({
  lineage,
  modules: z.array(
    z.object({
      path: z.array(z.string()).default([]),
      resources: z
        .record(
          z.string(),
          z.object({
            type: z.string(),
            primary: z.object({ id: z.string(), attributes: attributes.nullish() }).nullish(),
          }),
        )
        .nullish(),
    }),
  ),
});

const instance = z.object({
  index_key: z.union([z.string(), z.number()]).optional(),
  attributes: attributes.nullish(),
  attributes_flat: attributes.nullish(),
});

const version4 = z.object({
  lineage,
  resources: z.array(z.object({ ...identity, module: z.string().optional(), instances: z.array(instance) })),
});

const shownModule = z.object({
  resources: z.array(z.object({ ...identity, address: z.string(), values: attributes.nullish() })).optional(),
  get child_modules() {
    return z.array(shownModule).optional();
  },
});

const shown = z.object({ values: z.object({ root_module: shownModule }).optional() });

/** Reads a state of version 3 or 4, or what `terraform show -json` prints of one. Data sources are left out. */
export function readStateFile(path: string): StateFile {
  return parseStateFile(path, readText(kind, path));
}

export function parseStateFile(path: string, text: string): StateFile {
  const data = parseJson(kind, path, text);
  const header = isState(data) ? data : {};
  if ("planned_values" in header) throw badInput(kind, path, "it is a plan, not a state");
  if ("format_version" in header) {
    return { entries: entriesOfShown(parseInput(kind, path, shown, data).values?.root_module ?? {}) };
  }
  if (header.version === 3 && "backend" in header) throw badInput(kind, path, "it only says which backend is in use");
  if (header.version === 3) return fromVersion3(parseInput(kind, path, version3, data));
  if (header.version === 4) return fromVersion4(parseInput(kind, path, version4, data));
  if ("encrypted_data" in header) throw badInput(kind, path, "it is encrypted");
  const cause =
    typeof header.version === "number" && "serial" in header
      ? `it has version ${header.version}, and only 3 and 4 can be read`
      : "it is not a Terraform state";
  throw badInput(kind, path, cause);
}

function fromVersion3({ lineage, modules }: z.infer<typeof version3>): StateFile {
  const entries = modules.flatMap(({ path, resources }) =>
    Object.entries(resources ?? {}).flatMap(([key, { type, primary }]) => {
      if (key.startsWith("data.") || !primary) return [];
      const [, name = "", index] = key.split(".");
      const steps = [...path.slice(1).map((step) => `module.${step}`), type, index ? `${name}[${index}]` : name];
      const attributes = { ...unflatten(primary.attributes ?? {}), id: primary.id };
      return { address: steps.join("."), type, name, attributes };
    }),
  );
  return { lineage, entries };
}

function fromVersion4({ lineage, resources }: z.infer<typeof version4>): StateFile {
  const entries = resources.filter(isManaged).flatMap(({ module, type, name, instances }) =>
    instances.map(({ index_key: key, attributes, attributes_flat: flat }) => ({
      address: `${module ? `${module}.` : ""}${type}.${name}${key === undefined ? "" : `[${JSON.stringify(key)}]`}`,
      type,
      name,
      attributes: attributes ?? unflatten(flat ?? {}),
    })),
  );
  return { lineage, entries };
}

function entriesOfShown({ resources = [], child_modules: children = [] }: z.infer<typeof shownModule>): StateEntry[] {
  return [
    ...resources
      .filter(isManaged)
      .map(({ address, type, name, values }) => ({ address, type, name, attributes: values ?? {} })),
    ...children.flatMap(entriesOfShown),
  ];
}

function isManaged({ mode }: { readonly mode: string }): boolean {
  return mode === "managed";
}
