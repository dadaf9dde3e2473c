import { readFileSync } from "node:fs";
import { defaultCatalog } from "../../src/catalog/catalog";
import type { Rules, Target } from "../../src/catalog/cloudformation";
import type { ValueType } from "../../src/model/value";
import type { TargetOverride } from "./override";
import { bare } from "./rules";
import type { Specification } from "./spec";

const valueTypes: Readonly<Record<string, ValueType>> = { string: "string", number: "number", "string[]": "listToken" };

/** The class's getters by their bare names, with the types that the catalog does not hold. */
function gettersOf(type: string): Map<string, { getter: string; type: ValueType }> {
  const { module, className } = defaultCatalog.schemaOf(type);
  const declarations = readFileSync(require.resolve(`@cdktf/provider-aws/lib/${module}/index.d.ts`), "utf8");
  const body = declarations.slice(declarations.indexOf(`export declare class ${className} extends`));
  return new Map(
    [...body.matchAll(/get (\w+)\(\): ([\w[\]]+);/g)].flatMap(([, getter = "", declared = ""]) => {
      const type = valueTypes[declared];
      return type ? [[bare(getter), { getter, type }]] : [];
    }),
  );
}

/**
 * An attribute maps to the argument that its property gives, or to the getter of the same name, which may lack the
 * resource's own name: `TopicArn` is a topic's `arn`.
 */
export function attributesOf(
  cloudFormationType: string,
  specification: Specification,
  { type, rules }: { type: string; rules: Rules },
  overrides: TargetOverride["attributes"] = {},
): NonNullable<Target["attributes"]> {
  const getters = gettersOf(type);
  const noun = bare(cloudFormationType.split("::").at(-1) ?? "");
  const matching = (name: string | undefined): string | undefined => {
    if (name === undefined) return undefined;
    const argument = Object.keys(rules).find((argument) => rules[argument]?.from === name);
    const own = bare(name).startsWith(noun) ? bare(name).slice(noun.length) : undefined;
    return [argument, name, own].find((candidate) => candidate && getters.has(bare(candidate)));
  };
  const names = new Set(["Ref", ...specification.attributes, ...Object.keys(overrides)]);
  return Object.fromEntries(
    [...names].flatMap((name) => {
      const given = overrides[name];
      const attribute = given === undefined ? matching(name === "Ref" ? specification.ref : name) : given;
      if (given?.includes(".")) return [[name, { getter: given, type: "string" }]];
      const found = attribute && getters.get(bare(attribute));
      if (attribute && !found) throw new Error(`${type} has no attribute ${attribute}`);
      return found ? [[name, found]] : [];
    }),
  );
}
