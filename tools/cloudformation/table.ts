import { counterparts } from "../../generators/cloudformation/types";
import { defaultCatalog } from "../../src/catalog/catalog";
import { policyAttributes, settingName, type Conversion, type Target } from "../../src/catalog/cloudformation";
import { messageOf } from "../../src/model/errors";
import { attributesOf } from "./attributes";
import { bare } from "./names";
import type { Override, TargetOverride } from "./override";
import { overrides } from "./overrides";
import { RuleBuilder } from "./rules";
import { isPublished, leaf, publishedTypes, specificationOf, type Shape } from "./spec";
import { withStoredForms } from "./stored-forms";

export interface Built {
  readonly conversion: Conversion;
  /** The dotted path of each property that holds a value, and whether it maps. */
  readonly properties: ReadonlyMap<string, boolean>;
  /** Why each block that has a property of its name does not map. */
  readonly dropped: readonly string[];
}

export function build(cloudFormationType: string, usualType: string, override: Override): Built {
  const specification = specificationOf(cloudFormationType);
  const { properties } = specification;
  const policies = policyAttributes.map((name): [string, Shape] => [name, leaf("json")]);
  const {
    others = [],
    onlyOthers,
    implied,
    defaults,
    differences,
    settingOf,
    settings,
    gathers,
    onePer,
    refusal,
    reason,
    ...main
  } = override;
  const absorbed = (settings ?? []).map(({ of: [type] }): [string, Shape] => [
    settingName(type),
    specificationOf(type).properties,
  ]);
  const root = { ...properties, fields: new Map([...policies, ...absorbed, ...properties.fields]) };
  const builder = new RuleBuilder(root);

  const ofParts = others.flatMap(({ suffix, from }) => (suffix && from?.split("|")) || []);

  const target = ({
    arguments: given,
    attributes,
    alsoIn = [],
    type = usualType,
    ...occasion
  }: TargetOverride): Target => {
    for (const path of [occasion.when, occasion.unless, ...Object.values(occasion.assumes ?? {})])
      if (path) builder.follow(root, path);
    for (const { when, ifAbsent = [], ifGiven = [] } of occasion.inherits ?? []) {
      builder.follow(root, when);
      const stranger = [...ifAbsent, ...ifGiven].find((name) => !defaultCatalog.schemaOf(type).arguments[name]);
      if (stranger) throw new Error(`The provider has no argument ${stranger}`);
    }
    const source = builder.follow(root, occasion.from ?? ".");
    // The provider's own id and region are not the properties of those names.
    const { id, region, ...own } = defaultCatalog.schemaOf(type).arguments;
    const settable = region && given?.region ? { ...own, region } : own;
    const rules = withStoredForms(
      type,
      builder.rules(source, settable, given, occasion.suffix && source === root ? alsoIn : [".", ...alsoIn], ofParts),
    );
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
  for (const path of [
    ...(implied ?? []),
    ...Object.keys({ ...defaults, ...differences }),
    settingOf?.property ?? [],
  ].flat())
    builder.reachAll(builder.follow(root, path));

  const reached = new Set(builder.reached);
  const leaves = ({ fields }: Shape, prefix: string): [string, boolean][] =>
    [...fields].flatMap(([name, field]): [string, boolean][] =>
      field.fields.size > 0 ? leaves(field, `${prefix}${name}.`) : [[prefix + name, reached.has(field)]],
    );
  return {
    conversion: { targets, implied, defaults, differences, settingOf, settings, gathers, onePer, refusal, reason },
    properties: new Map(reason ? [] : leaves(properties, "")),
    dropped: builder.dropped,
  };
}

const byBareName = new Map([...defaultCatalog.types].map((type) => [bare(type), type]));

/** The Terraform type that an override or a record names, or else the one that has the same name. */
export function counterpartOf(type: string): string | undefined {
  return overrides[type.slice("AWS::".length)]?.type ?? counterparts.get(type)?.[0] ?? byBareName.get(bare(type));
}

/** A conversion for each type that has a counterpart or an override. */
export function buildTable(): Map<string, Built> {
  const stranger = Object.keys(overrides).find((type) => !isPublished(`AWS::${type}`));
  if (stranger) throw new Error(`${stranger} has overrides, and CloudFormation has no such type`);
  const table = new Map<string, Built>();
  const faults: string[] = [];
  for (const type of publishedTypes()) {
    const [usualType, override] = [counterpartOf(type), overrides[type.slice("AWS::".length)]];
    try {
      if (usualType ?? override) table.set(type, build(type, usualType ?? "", override ?? {}));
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
