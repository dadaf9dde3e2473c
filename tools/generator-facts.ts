import { isDeepStrictEqual, types } from "node:util";
import type { Facts, TypeRecord } from "../generators/kit";
import type { Records } from "./generator-records";

/** How two records of one type combine each fact: lists add up, and any other value must be the same in both. */
const combining: Readonly<Record<Exclude<keyof Facts, "hooks">, "list" | "value">> = {
  sameAs: "list",
  alsoManagedBy: "list",
  holdsData: "value",
  readsSecret: "value",
  misses: "value",
  arn: "value",
  stateId: "value",
  stateTypes: "value",
  foreignRegion: "value",
  inlineSettings: "value",
  terraformer: "list",
  replaced: "value",
  dropped: "value",
  cloudFormation: "list",
  physicalId: "value",
  moves: "value",
  adopted: "value",
  revised: "value",
  deploySeries: "value",
  respelt: "value",
  hashed: "list",
  repeated: "list",
  unreadWhenEmpty: "list",
  stock: "value",
  offers: "list",
  named: "value",
  lookup: "value",
  derived: "value",
  note: "value",
  carriers: "list",
  plainWhen: "value",
  vpcAnchor: "value",
  diagram: "value",
};

function typeRecords({ generators, factsOnly }: Records): TypeRecord[] {
  const all = [...generators.map(({ record }) => record.row ?? record), ...factsOnly];
  return all.sort((a, b) => (a.type < b.type ? -1 : Number(a.type > b.type)));
}

/** The data of each type that has any. A type may have two records, such as a row and a `defineType`. */
export function mergedFacts(records: readonly TypeRecord[]): Map<string, Record<string, unknown>> {
  const byType = new Map<string, Record<string, unknown>>();
  for (const record of records) {
    for (const [name, value] of Object.entries(record)) {
      const how: unknown = Reflect.get(combining, name);
      if (!how || value === undefined) continue;
      const facts = byType.get(record.type) ?? {};
      byType.set(record.type, facts);
      const earlier = facts[name];
      if (earlier === undefined || isDeepStrictEqual(earlier, value)) facts[name] = value;
      else if (how === "list") facts[name] = [...new Set([earlier, value].flat())];
      else throw new Error(`Two records of ${record.type} disagree on ${name}. Keep it in one of them.`);
    }
  }
  return byType;
}

/** Like JSON, but a pattern stays a pattern. */
function sourceOf(value: unknown): string {
  if (types.isRegExp(value)) return String(value);
  if (Array.isArray(value)) return `[${value.map(sourceOf).join()}]`;
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  return `{${Object.entries(value)
    .map(([key, held]) => `${JSON.stringify(key)}:${sourceOf(held)}`)
    .join()}}`;
}

export function factsModule(records: Records): string[] {
  return [
    'import type { Facts } from "../kit/facts";',
    "",
    'export const typeFacts: Readonly<Record<string, Omit<Facts, "hooks">>> = {',
    ...[...mergedFacts(typeRecords(records))].map(([type, facts]) => `  ${type}: ${sourceOf(facts)},`),
    "};",
  ];
}

export function hooksModule(records: Records): string[] {
  const modules = [...new Set(records.hooks.map(({ module }) => module))];
  const entries = typeRecords(records).flatMap(({ type, hooks }) => {
    if (!hooks) return [];
    const exported = records.hooks.find(({ record }) => record === hooks);
    if (!exported) throw new Error(`The hooks of ${type} must be exported from its service's hooks.ts.`);
    return `  ${type}: hooks${modules.indexOf(exported.module)}${exported.accessor},`;
  });
  return [
    'import type { Hooks } from "../kit/hooks";',
    ...modules.map((module, n) => `import * as hooks${n} from "../${module}";`),
    "",
    "export const typeHooks: Readonly<Record<string, Hooks>> = {",
    ...new Set(entries),
    "};",
  ];
}
