import { vpcType } from "../../../generators/layout";
import { sortedBy } from "../../model/collections";
import { call, fromProvider, mapParts } from "../../model/expression";
import type { Lookup } from "../../model/lookup";
import { fullAddress, type Placed, type Stack } from "../../model/project";
import { globalRegion, keyOf } from "../../model/resource";
import { schemaOf, type Argument, type Arguments } from "../../model/schema";
import { block, is, map, type Block, type Redacted, type Reference, type Value } from "../../model/value";
import { camelCase } from "../../model/words";
import type { Creation } from "../../shape/fold/body";
import { itself, joinText, refer, referencesIn, stackAccount, stackRegion } from "../../shape/fold/references";
import { isPlainText } from "../../shape/fold/text-pattern";
import { Grouping, topicOf } from "../../shape/grouping";
import { inReadingOrder, numbersPadded } from "../../shape/reading-order";
import { constructId, followingCalls } from "../declaration";
import { helperCallFor, secretTextCall, wrapperFor } from "../print/text";
import { resourceClass, resourceConfig } from "../resource";

const lookupKey = ({ type, address }: Lookup): string => `data.${type}.${address}`;

/**
 * A stack's resources and data sources as the fold takes them. They refer to each other by address, and their secrets
 * and files are calls, so that what twins have in common is equal. `paths` says where each text file is stored.
 */
export function creationsOf(
  stack: Stack,
  resources: readonly Placed[],
  lookups: readonly Lookup[],
  paths: ReadonlyMap<string, string>,
): Creation[] {
  const resourceByKey = new Map(resources.map((resource) => [keyOf(resource), resource]));
  const lookupByKey = new Map(lookups.map((lookup) => [lookup.key, lookup]));
  const writer = new ValueWriter(stack, paths, ({ target, attribute }) => {
    const [resource, lookup] = [resourceByKey.get(target), lookupByKey.get(target)];
    if (resource) return refer(fullAddress(resource), attribute && schemaOf(resource).getters[attribute]);
    if (!lookup) throw new Error(`A reference to ${target} has no target`);
    return refer(lookupKey(lookup), attribute && camelCase(attribute));
  });
  const grouping = new Grouping(resources);
  const vpcs = new Map<string | undefined, string>(
    resources.flatMap((one) => (one.type === vpcType ? [[one.importId, fullAddress(one)]] : [])),
  );

  const looked = sortedBy(lookups, lookupKey).map((lookup): Creation => {
    const { type, address, variable, module, className } = lookup;
    return {
      kind: "creation",
      key: lookupKey(lookup),
      type: `data.${type}`,
      className: fromProvider(module, className),
      variable,
      topic: topicOf(lookup).name,
      words: address,
      id: address,
      config: writer.block(lookup.config, undefined),
      following: [],
    };
  });
  const created = inReadingOrder(resources, resourceByKey).map((resource): Creation => {
    const { type, variable, after = [] } = resource;
    const schema = schemaOf(resource);
    const root = grouping.rootOf(resource);
    const parent = resourceByKey.get(resource.parent ?? "");
    const dependsOn = after.map((target) => refer(target));
    return {
      kind: "creation",
      key: fullAddress(resource),
      type,
      className: resourceClass(schema),
      schema: schema.arguments,
      variable,
      topic: topicOf(root).name,
      vpc: vpcs.get(grouping.groupOf(root).vpcId),
      parent: parent && fullAddress(parent),
      words: constructId(resource),
      id: constructId(resource),
      config: writer.block(resourceConfig(resource, dependsOn), schema.arguments),
      following: followingCalls(resource, itself),
    };
  });
  return [...looked, ...created];
}

class ValueWriter {
  /** Finds the stack's account or region in a text. A zone's letter may follow the region. */
  private readonly place: RegExp;

  constructor(
    private readonly stack: Stack,
    private readonly paths: ReadonlyMap<string, string>,
    private readonly reference: (reference: Reference) => Reference,
  ) {
    const region = stack.region === globalRegion ? "" : `|(?<![a-z\\d])${stack.region}(?=[a-z]?(?![a-z\\d]))`;
    this.place = new RegExp(`((?<![A-Za-z\\d])${stack.account}(?![A-Za-z\\d])${region})`);
  }

  block({ fields }: Block, schema: Arguments | undefined): Block {
    const written: Record<string, Value> = {};
    for (const name in fields) written[name] = this.value(fields[name] ?? null, schema?.[name], false);
    return block(written);
  }

  private value(value: Value, argument: Argument | undefined, inJson: boolean): Value {
    if (typeof value === "string") return argument?.enum ? value : this.text(value);
    if (typeof value !== "object" || value === null) return value;
    const inner = (part: Value): Value => this.value(part, argument, inJson);
    if (Array.isArray(value)) return argument?.collection === "set" ? byName(value.map(inner)) : value.map(inner);
    switch (value.kind) {
      case "block":
        return this.block(value, argument?.fields);
      case "map":
        return map(value.entries.map(([key, item]) => [key, inner(item)]));
      case "json":
        return { ...value, document: this.value(value.document, undefined, true) };
      case "reference":
        return this.reference(value);
      case "template":
      case "concatenation":
        return joinText(value.parts.map(inner));
      case "redacted":
        return this.redacted(value, inJson);
      case "file":
        return this.withPlainNames(
          helperCallFor({ ...value, path: this.paths.get(value.path) ?? value.path }, false, false),
        );
      case "secret":
      case "archive":
        return this.withPlainNames(helperCallFor(value, inJson, Boolean(argument?.enum)));
      default:
        return mapParts(value, inner);
    }
  }

  private redacted(value: Redacted, inJson: boolean): Value {
    const wrapper = wrapperFor(value, inJson);
    if (!wrapper) return joinText(value.parts.map((part) => this.value(part, undefined, false)));
    // The wrapper escapes or encodes the whole text, so a part that the printer would escape must stay as it is.
    if (!value.parts.every((part) => typeof part !== "string" || isPlainText(part))) return value;
    const parts = value.parts.map((part) =>
      typeof part === "string" ? part : this.withPlainNames(secretTextCall(part)),
    );
    return call(wrapper, joinText(parts));
  }

  /** A secret's name or a path that needs no escaping can be an ordinary text, of which twins may share a part. */
  private withPlainNames(value: Value): Value {
    const name = is(value, "expression") && value.operator === "verbatim" ? value.name : undefined;
    return name !== undefined && isPlainText(name)
      ? this.text(name)
      : mapParts(value, (part) => this.withPlainNames(part));
  }

  private text(text: string): Value {
    if (!this.place.test(text)) return text;
    const { account } = this.stack;
    const parts = text.split(this.place);
    return joinText(parts.map((part, n) => (n % 2 === 0 ? part : part === account ? stackAccount : stackRegion)));
  }
}

/** A set arrives sorted by id, which differs between twins and means nothing to a reader. */
function byName(items: Value[]): Value[] {
  if (items.length < 2 || referencesIn(items).every(({ attribute }) => !attribute)) return items;
  return sortedBy(items, (item) => numbersPadded(JSON.stringify(item)));
}
