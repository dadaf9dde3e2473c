import { readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { join, sep } from "node:path";
import { compileFunction } from "node:vm";
import { buildSync } from "esbuild";
import type { Generator, TypeRecord, Unlisted } from "../generators/kit";

export const generatorsFolder = join(__dirname, "..", "generators");

/** A record, and where it is exported. */
export interface Exported<Value> {
  readonly record: Value;
  /** The module's path under generators/, without its extension. */
  readonly module: string;
  /** What follows the module in an expression that gives the record: `.queue` or `.sets[2]`. */
  readonly accessor: string;
}

export interface Records {
  readonly generators: readonly Exported<Generator>[];
  readonly unlisted: readonly Exported<Unlisted>[];
  /** What `defineType` made. */
  readonly factsOnly: readonly TypeRecord[];
  /** What each service's `hooks.ts` exports. */
  readonly hooks: readonly Exported<unknown>[];
}

const has = (value: unknown, ...keys: string[]): boolean =>
  typeof value === "object" && value !== null && keys.every((key) => key in value);
const isGenerator = (one: Exported<unknown>): one is Exported<Generator> => has(one.record, "type", "list", "importId");
const isUnlisted = (one: Exported<unknown>): one is Exported<Unlisted> => has(one.record, "unlisted");
const isFactsOnly = (one: unknown): one is { facts: TypeRecord } => has(one, "facts");

/** Loading the SDK's clients would take many seconds, and no record needs one until it lists. So they are left empty. */
function importAll(modules: readonly string[]): object[] {
  const contents = `module.exports = [${modules.map((module) => `require("./${module}")`).join()}];`;
  const { outputFiles } = buildSync({
    stdin: { contents, resolveDir: generatorsFolder },
    bundle: true,
    packages: "external",
    external: ["*/types.generated", "*/hooks.generated"],
    platform: "node",
    write: false,
  });
  const load = createRequire(__filename);
  const withoutClients = (name: string): unknown => {
    // These tables are made from the records, so they may not exist yet.
    if (name.endsWith(".generated")) return { typeFacts: {}, typeHooks: {} };
    return name.startsWith("@aws-sdk/client-") ? {} : load(name);
  };
  const bundle: { exports: object[] } = { exports: [] };
  Reflect.apply(compileFunction(outputFiles[0]?.text ?? "", ["module", "require"]), null, [bundle, withoutClients]);
  return bundle.exports;
}

/** The paths of the modules in the folders of generators/, without their extension. */
export function generatorModules(): string[] {
  return readdirSync(generatorsFolder, { recursive: true, encoding: "utf8" })
    .map((file) => file.replaceAll(sep, "/"))
    .filter((file) => file.endsWith(".ts") && file.includes("/") && !/^(kit|tables)\//.test(file))
    .sort()
    .map((file) => file.slice(0, -".ts".length));
}

/** Every record that a module under generators/<service>/ exports, alone or in an array. They can be read but not run. */
export function loadRecords(): Records {
  const modules = generatorModules();
  const namespaces = importAll(modules);
  const all = modules.flatMap((module, n) =>
    Object.entries(namespaces[n] ?? {}).flatMap(([name, value]: [string, unknown]): Exported<unknown>[] =>
      Array.isArray(value)
        ? value.map((record: unknown, at) => ({ record, module, accessor: `.${name}[${at}]!` }))
        : [{ record: value, module, accessor: `.${name}` }],
    ),
  );
  const distinct = [...new Map(all.map((one) => [one.record, one])).values()];
  return {
    generators: distinct.filter(isGenerator),
    unlisted: distinct.filter(isUnlisted),
    factsOnly: distinct.flatMap(({ record }) => (isFactsOnly(record) ? record.facts : [])),
    hooks: all.filter(({ module }) => module.endsWith("/hooks")),
  };
}
