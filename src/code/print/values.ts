import { nulledByBindings } from "../../../generators/tables/nulled-by-bindings";
import { mayBeAbsent } from "../../model/choice";
import { sortedBy } from "../../model/collections";
import { resolveModule } from "../../model/expression";
import type { Lookup } from "../../model/lookup";
import type { Placed } from "../../model/project";
import { argumentAt, schemaOf, type Argument, type Arguments, type TypeSchema } from "../../model/schema";
import { is, type Choice, type Expression, type Imported, type Reference, type Value } from "../../model/value";
import { camelCase } from "../../model/words";
import type { Framework } from "../packages";
import { resourceClass } from "../resource";
import { templateKey, templateText } from "../template-text";
import { printExpression } from "./expressions";
import type { Imports } from "./imports";
import {
  array,
  assignment,
  commented,
  name,
  object,
  property,
  quoted,
  scalar,
  string,
  typeArguments,
  unionArgument,
  type Doc,
  type Printed,
} from "./layout";
import { withNullMembers } from "./null-members";
import { argumentList, ternary } from "./operators";
import { helperCallFor, redacted, text } from "./text";

export interface PrintOptions {
  readonly framework: Framework;
  /** The resources that references may name, by key. */
  readonly resources?: ReadonlyMap<string, Pick<Placed, "type" | "catalog" | "variable">>;
  /** The data sources that references may name, by key. */
  readonly lookups?: ReadonlyMap<string, Pick<Lookup, "variable">>;
  /** Write a script as a list of lines, so that neither indentation nor line endings can change it. */
  readonly splitsScripts?: boolean;
}

/** The parts of `new Class(scope, id, { ... })`. */
interface Creation {
  readonly callee: string;
  readonly args: readonly Printed[];
  readonly properties: readonly Doc[];
}

export function creation({ callee, args, properties }: Creation): Printed {
  return { doc: [callee, argumentList([...args, object(properties, properties.length > 2)])], shape: "call" };
}

/** Writes values as TypeScript, for one file. */
export class ValuePrinter {
  /** The compiler widens a literal in a spread list to `string`, which an enum refuses. */
  private isSpread = false;
  /** The object attributes that need no null from us. */
  private readonly nulledAlready = new Set<Argument | undefined>();

  constructor(
    private readonly imports: Imports,
    private readonly options: PrintOptions,
  ) {}

  readonly print = (value: Value): Printed => this.value(value, undefined, false);

  readonly type = (value: Value): Doc => {
    if (is(value, "imported")) return this.import(value, true);
    if (!is(value, "expression")) return this.print(value).doc;
    const [first = "", ...others] = value.operands.map(this.type);
    if (value.operator === "generic") return typeArguments(first, others);
    if (value.operator === "union") return unionArgument([first, ...others]);
    if (value.operator === "list") return [first, "[]"];
    if (value.operator === "index") return [first, "[", others, "]"];
    return value.operator === "typeof" ? ["typeof ", first] : this.print(value).doc;
  };

  private import(wanted: Imported, typeOnly = false): string {
    const { module, name, isDefault } = this.options.framework.substitutes?.get(wanted.name) ?? wanted;
    if (!module) return name;
    const resolved = resolveModule(module, this.options.framework);
    return isDefault ? this.imports.addDefault(resolved, name) : this.imports.add(resolved, name, typeOnly);
  }

  resource({ name: type = "", operands }: Expression): Creation {
    const config = operands.at(-1);
    const schema = this.schemaOf(type);
    return {
      callee: `new ${this.import(resourceClass(schema))}`,
      args: operands.slice(0, -1).map(this.print),
      properties: is(config, "block") ? this.properties(config.fields, schema.arguments) : [],
    };
  }

  private value(value: Value, argument: Argument | undefined, inJson: boolean): Printed {
    if (typeof value === "string") {
      if (this.isSpread && argument?.enum) return { doc: `${quoted(value)} as const`, shape: "call" };
      return this.options.splitsScripts
        ? text([value], inJson, true, this.print)
        : string(templateText(value, { inJson }));
    }
    if (typeof value !== "object" || value === null) return scalar(value);
    if (Array.isArray(value)) return this.list(value, argument, inJson);
    switch (value.kind) {
      case "block": {
        const members = argument?.fields ?? {};
        const needsNulls = argument?.objectAttribute && !this.nulledAlready.has(argument);
        const properties = this.properties(needsNulls ? withNullMembers(value.fields, members) : value.fields, members);
        return object(properties, properties.length > 3 && !Object.entries(value.fields).every(isShorthand));
      }
      case "map":
        return this.map(value.entries, argument, inJson);
      case "json": {
        const layout = value.indent ? [scalar(null), scalar(value.indent)] : [];
        return {
          doc: ["JSON.stringify", argumentList([this.value(value.document, undefined, true), ...layout])],
          shape: "call",
        };
      }
      case "reference":
        return name(this.reference(value));
      case "variable":
        return name(value.name);
      case "imported":
        return name(this.import(value));
      case "template":
      case "concatenation":
        return text(value.parts, inJson, Boolean(this.options.splitsScripts), (part) =>
          this.value(part, undefined, inJson),
        );
      case "choice":
        return this.choice(value, (one) => this.value(one, argument, inJson), "undefined");
      case "secret":
      case "file":
      case "archive":
        return this.print(helperCallFor(value, inJson, Boolean(argument?.enum)));
      case "redacted":
        return redacted(value, inJson, this.print);
      case "kept":
        return this.value(value.value, argument, inJson);
      case "expression":
        return this.expression(value);
    }
  }

  private expression(value: Expression): Printed {
    const [first = null, second = null] = value.operands;
    switch (value.operator) {
      case "object": {
        const pairs = value.operands.map((entry) => (is(entry, "expression") ? entry.operands : []));
        return this.map(
          pairs.map(([key = "", item = null]) => [key, item]),
          undefined,
          false,
        );
      }
      case "table": {
        const row = (item: Value): Printed =>
          is(item, "block") ? object(this.properties(item.fields, {})) : this.print(item);
        const entries = is(first, "map") ? first.entries : [];
        return object(
          entries.map(([key, item]) => property(key, row(item))),
          true,
        );
      }
      case "spread":
        return { doc: ["...", this.print(first).doc], shape: "call" };
      case "satisfies":
        return { doc: [this.print(first).doc, " satisfies ", this.type(second)], shape: "call" };
      case "typed":
        return { doc: [this.print(first).doc, ": ", this.type(second)], shape: "atom" };
      case "inJson":
        return this.value(first, undefined, true);
      case "inArgument":
        return this.value(first, this.schemaOf(value.name ?? "").arguments[String(second)], false);
      case "resource":
        return creation(this.resource(value));
      default:
        return printExpression(value, this.print);
    }
  }

  private schemaOf(type: string): TypeSchema {
    const { catalog } = this.options.framework;
    for (const path of nulledByBindings[type] ?? []) this.nulledAlready.add(argumentAt({ type, catalog }, path));
    return catalog.schemaOf(type);
  }

  private reference({ target, attribute }: Reference): string {
    const lookup = this.options.lookups?.get(target);
    if (lookup) return attribute ? `${lookup.variable}.${camelCase(attribute)}` : lookup.variable;
    const resource = this.options.resources?.get(target);
    if (!resource) throw new Error(`A reference to ${target} has no target`);
    return attribute ? `${resource.variable}.${schemaOf(resource).getters[attribute]}` : resource.variable;
  }

  private properties(fields: Readonly<Record<string, Value>>, schema: Arguments): Doc[] {
    return Object.entries(fields).map(([key, value]) => {
      const prop = schema[key]?.prop ?? key;
      if (is(value, "expression") && value.operator === "comment")
        return commented(value.name ?? "", this.properties({ [key]: value.operands[0] ?? null }, schema));
      const printed = this.value(value, schema[key], false);
      return printed.doc === prop && !is(value, "reference") ? prop : property(prop, printed);
    });
  }

  private list(values: readonly Value[], argument: Argument | undefined, inJson: boolean): Printed {
    const items = values.map((item): Printed => {
      if (!isOptional(item)) return this.value(item, argument, inJson);
      const wasSpread = this.isSpread;
      this.isSpread = true;
      const { doc } = this.choice(item, (one) => array([this.value(one, argument, inJson)]), "[]");
      this.isSpread = wasSpread;
      return { doc: ["...(", doc, ")"], shape: "call" };
    });
    // A set arrives sorted by id, but the reader sees variables, so sort by those.
    const byName = argument?.collection === "set" && values.every((item) => is(item, "reference"));
    return array(byName ? sortedBy(items, ({ doc }) => String(doc)) : items);
  }

  /** An entry that may be absent is spread, except in JSON, where `undefined` leaves it out. */
  private map(entries: readonly (readonly [Value, Value])[], argument: Argument | undefined, inJson: boolean): Printed {
    let maxOnOneLine = inJson ? 2 : 3;
    const properties = entries.map(([key, item]): Doc => {
      if (is(item, "expression") && item.operator === "spread")
        return ["...", this.print(item.operands[0] ?? null).doc];
      const entry = (one: Value): Doc => {
        const printed = this.value(one, argument, inJson);
        if (typeof key !== "string") return assignment(["[", this.print(key).doc, "]"], ":", printed);
        return property(inJson ? templateText(key, { inJson }) : templateKey(key), printed);
      };
      if (inJson || !isOptional(item)) return entry(item);
      maxOnOneLine = 1;
      return ["...(", this.choice(item, (one) => object([entry(one)]), "{}").doc, ")"];
    });
    return object(properties, properties.length > maxOnOneLine);
  }

  private choice(
    { condition, whenTrue, whenFalse }: Choice,
    write: (outcome: Value) => Printed,
    absent: string,
  ): Printed {
    const branch = (one: Value): Printed =>
      one === null ? name(absent) : is(one, "choice") ? this.choice(one, write, absent) : write(one);
    return ternary(this.print(condition), branch(whenTrue), branch(whenFalse));
  }
}

function isOptional(value: Value): value is Choice {
  return is(value, "choice") && mayBeAbsent(value);
}

function isShorthand([key, value]: [string, Value]): boolean {
  return is(value, "variable") && value.name === key;
}
