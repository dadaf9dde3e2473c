/** Reads what a plan found and what it would change. */
import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import * as z from "zod";
import { isState, type State } from "../model/state";
import { parseStateFile, type StateEntry } from "./state-file";

const state = z.record(z.string(), z.unknown());

const resourceChange = z.object({
  address: z.string(),
  type: z.string(),
  mode: z.string(),
  change: z.object({
    actions: z.array(z.string()),
    before: state.nullable(),
    after: state.nullable(),
    after_unknown: z.unknown().optional(),
    before_sensitive: z.unknown().optional(),
    after_sensitive: z.unknown().optional(),
    importing: z.object({ id: z.string().optional() }).optional(),
    replace_paths: z.array(z.array(z.unknown())).optional(),
  }),
});

export type ResourceChange = z.infer<typeof resourceChange>;

export interface SavedPlan {
  /** The planned changes. A plan that failed still has those of the resources that it got through. */
  readonly changes: readonly ResourceChange[];
  /** What the provider read, by address, even where the resource's config is invalid. */
  readonly states: ReadonlyMap<string, State>;
}

const stateModule = z.object({ resources: z.array(z.object({ address: z.string(), values: state })).optional() });

const shownPlan = z.object({
  resource_changes: z.array(resourceChange).default([]),
  prior_state: z.object({ values: z.object({ root_module: stateModule }).optional() }).optional(),
});

/** From what `terraform show -json` prints. */
export function parseShownPlan(text: string): SavedPlan {
  const { resource_changes: changes, prior_state: prior } = shownPlan.parse(JSON.parse(text));
  const read = prior?.values?.root_module.resources ?? [];
  return {
    changes: changes.filter(({ mode }) => mode === "managed"),
    states: new Map(read.map(({ address, values }) => [address, values])),
  };
}

/**
 * What the provider read, from the state that a plan's file holds. That spares `show`, which starts the provider again.
 * The file's form is Terraform's own, and OpenTofu may encrypt it, so this gives nothing if it cannot be opened.
 */
export function entriesRead(planFile: string): readonly StateEntry[] | undefined {
  try {
    const { tfstate } = unzipSync(readFileSync(planFile), { filter: ({ name }) => name === "tfstate" });
    return tfstate && parseStateFile(planFile, strFromU8(tfstate)).entries;
  } catch {
    return undefined;
  }
}

export function statesOf(entries: readonly StateEntry[]): SavedPlan["states"] {
  return new Map(entries.map(({ address, attributes }) => [address, attributes]));
}

const importLine = z.object({
  change: z.object({
    action: z.literal("import"),
    resource: z.object({ addr: z.string() }),
    importing: z.object({ id: z.string().optional() }),
  }),
});

const summaryLine = z.object({
  changes: z.object({ add: z.literal(0), change: z.literal(0), remove: z.literal(0), import: z.number() }),
});

/** The whole plan, if its log shows that it does nothing but import. Each resource then stays as it was read. */
export function importsOnlyPlan(log: string, planFile: string): SavedPlan | undefined {
  const lines = log.split("\n").filter((line) => /^\{.*"type":"(planned_change|change_summary)"/.test(line));
  const messages = lines.map((line): unknown => JSON.parse(line));
  const ofType = (type: string): unknown[] => messages.filter((one) => isState(one) && one.type === type);
  const imports = z.array(importLine).safeParse(ofType("planned_change")).data;
  const summary = summaryLine.safeParse(ofType("change_summary")[0]).data;
  const entries = imports && imports.length === summary?.changes.import ? entriesRead(planFile) : undefined;
  if (!imports || !entries) return undefined;

  const importOf = new Map(imports.map(({ change }) => [change.resource.addr, change.importing]));
  const changes = entries.map(({ address, type, attributes }): ResourceChange => {
    // Only `show` knows which values are sensitive, so all count as such.
    const values = { before: attributes, after: attributes, before_sensitive: true, after_sensitive: true };
    const change = { actions: ["no-op"], ...values, importing: importOf.get(address) };
    return { address, type, mode: "managed", change };
  });
  const states = statesOf(entries);
  return [...importOf.keys()].every((address) => states.has(address)) ? { changes, states } : undefined;
}
