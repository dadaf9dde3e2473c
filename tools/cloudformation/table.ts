import { counterparts } from "../../generators/cloudformation/types";
import { generatorIndex } from "../../generators/index.generated";
import { defaultCatalog } from "../../src/catalog/catalog";
import type { Conversion, Target } from "../../src/catalog/cloudformation";
import { messageOf } from "../../src/model/errors";
import { attributesOf } from "./attributes";
import type { Override, TargetOverride } from "./override";
import { overrides } from "./overrides";
import { RuleBuilder } from "./rules";
import { specificationOf, type Shape } from "./spec";
import { withStoredForms } from "./stored-forms";

export interface Built {
  readonly conversion: Conversion;
  /** The dotted path of each property that holds a value, and whether it maps. */
  readonly properties: ReadonlyMap<string, boolean>;
}

function build(cloudFormationType: string, usualType: string, override: Override): Built {
  const specification = specificationOf(cloudFormationType);
  const root = specification.properties;
  const builder = new RuleBuilder(root);
  const { others = [], onlyOthers, implied, ...main } = override;

  const target = ({ arguments: given, attributes, type = usualType, ...occasion }: TargetOverride): Target => {
    for (const path of [occasion.when, occasion.unless]) if (path) builder.follow(root, path);
    for (const { when, ifAbsent = [], ifGiven = [] } of occasion.inherits ?? []) {
      builder.follow(root, when);
      const stranger = [...ifAbsent, ...ifGiven].find((name) => !defaultCatalog.schemaOf(type).arguments[name]);
      if (stranger) throw new Error(`The provider has no argument ${stranger}`);
    }
    const source = builder.follow(root, occasion.from ?? ".");
    // The provider's own id and region are not the properties of those names.
    const { id, region, ...settable } = defaultCatalog.schemaOf(type).arguments;
    const rules = withStoredForms(type, builder.rules(source, settable, given, !occasion.suffix || source !== root));
    if (occasion.suffix) return { type, ...occasion, rules };
    return {
      type,
      ...occasion,
      rules,
      attributes: attributesOf(cloudFormationType, specification, { type, rules }, attributes),
    };
  };
  const [variants, parts] = [others.filter(({ suffix }) => !suffix), others.filter(({ suffix }) => suffix)];
  const targets = [...variants, ...(onlyOthers ? [] : [main]), ...parts].map(target);
  for (const path of implied ?? []) builder.reachAll(builder.follow(root, path));

  const leaves = ({ fields }: Shape, prefix: string): [string, boolean][] =>
    [...fields].flatMap(([name, field]): [string, boolean][] =>
      field.fields.size > 0 ? leaves(field, `${prefix}${name}.`) : [[prefix + name, builder.reached.has(field)]],
    );
  return { conversion: { targets, implied }, properties: new Map(leaves(root, "")) };
}

/** A conversion for each type whose counterpart has a full generator, and for each that has overrides. */
export function buildTable(): Map<string, Built> {
  const full = new Set(generatorIndex.filter(({ kind }) => kind === "full").map(({ type }) => type));
  const stranger = Object.keys(overrides).find((type) => !counterparts.has(`AWS::${type}`));
  if (stranger) throw new Error(`${stranger} has overrides and no counterpart`);
  const table = new Map<string, Built>();
  const faults: string[] = [];
  for (const [type, [usualType]] of [...counterparts].sort()) {
    const override = overrides[type.slice("AWS::".length)];
    try {
      if (override?.onlyOthers && !override.others) continue;
      if (override ?? full.has(usualType)) table.set(type, build(type, usualType, override ?? {}));
    } catch (error) {
      faults.push(`${type}: ${messageOf(error)}`);
    }
  }
  if (faults.length > 0) throw new Error(faults.join("\n"));
  return table;
}

/** One type a line, so that an upgrade gives a diff that names the types it touches. */
export function tableText(table: ReadonlyMap<string, Built>): string {
  const lines = [...table].map(([type, { conversion }]) => `${JSON.stringify(type)}:${JSON.stringify(conversion)}`);
  return `{\n${lines.join(",\n")}\n}\n`;
}
