import { limits, TemplateFault } from "../template/document";
import { NotALoop, type Loop } from "../template/loops";
import { callOf } from "../template/template";
import { itemsOf, leaf, textOf, type Term } from "../template/term";
import type { Constants } from "./constants";
import { entriesOf, mapChildren, structure } from "./edit";

export const languageExtensions = "AWS::LanguageExtensions";

/** The item of each enclosing `Fn::ForEach`, by its identifier. It is `undefined` where the loop is kept. */
type Bindings = ReadonlyMap<string, string | undefined>;

const placeholder = /([$&])\{(\w+)\}/g;

/**
 * Does what `AWS::LanguageExtensions` does before a deployment: it expands `Fn::ForEach`, and computes the names that
 * references give as functions. With `keepsLoops`, a loop of resources or outputs gives each of its entries once, under
 * a name such as `Topic${Name}`.
 */
export class Expansion {
  /** The loops around each entry that was kept in one, the outermost first. */
  readonly loops = new Map<Term, readonly Loop[]>();
  private values = 0;

  constructor(
    private readonly constants: Constants,
    private readonly keepsLoops: boolean,
  ) {}

  template(root: Term): Term {
    return mapChildren(root, (section, name) => {
      if (["Metadata", "Parameters", "Mappings"].includes(name)) return section;
      const isOfDefinitions = section.kind === "structure" && (name === "Resources" || name === "Outputs");
      return isOfDefinitions ? this.entries(section, new Map(), []) : this.expand(section, new Map());
    });
  }

  /** `around` is given for a section of definitions, whose loops can be kept. */
  private entries(term: Term, bindings: Bindings, around?: readonly Loop[]): Term {
    const entries = new Map<string, Term>();
    const add = (key: string, item: Term): void => {
      if (entries.has(key)) throw new TemplateFault(item.at, "Fn::ForEach gives this key twice");
      entries.set(key, item);
    };
    for (const [written, item] of entriesOf(term)) {
      if (written.startsWith("Fn::ForEach::")) {
        for (const [key, inner] of this.forEach(item, bindings, around)) add(key, inner);
        continue;
      }
      const key = filled(written, bindings);
      if (!around && isOpen(key, bindings)) throw new NotALoop();
      const expanded = around ? this.definition(item, bindings) : this.expand(item, bindings);
      if (around?.length) this.loops.set(expanded, around);
      add(key, expanded);
    }
    return structure(term.at, entries);
  }

  private forEach(call: Term, bindings: Bindings, around: readonly Loop[] | undefined): [string, Term][] {
    const [name, written, fragment, ...extra] = call.kind === "list" ? call.items : [];
    const identifier = textOf(name);
    if (identifier === undefined || !written || fragment?.kind !== "structure" || extra.length > 0)
      throw new TemplateFault(call.at, "Fn::ForEach takes an identifier, a list and a map");
    const collection = this.expand(written, bindings);
    const bound = (item?: string): Bindings => new Map([...bindings, [identifier, item]]);
    if (around && this.keepsLoops)
      return entriesOf(this.entries(fragment, bound(), [...around, { identifier, collection }]));
    const items = this.constants.list(collection);
    if (!items) throw unknownValue(written, "the list of Fn::ForEach");
    return items.flatMap((item) => entriesOf(this.entries(fragment, bound(item), around)));
  }

  private definition(term: Term, bindings: Bindings): Term {
    return mapChildren(this.expand(term, bindings), (item, key) => {
      if (key === "Condition") return this.fixedName(item, bindings);
      if (key !== "DependsOn") return item;
      return item.kind === "list" ? mapChildren(item, (one) => this.name(one, bindings)) : this.name(item, bindings);
    });
  }

  private expand(term: Term, bindings: Bindings): Term {
    if (++this.values > limits.values)
      throw new TemplateFault(term.at, `it holds over ${limits.values} values, loops expanded`);
    const call = callOf(term);
    if (term.kind === "structure" && (!call || call.name.startsWith("Fn::ForEach::")))
      return this.entries(term, bindings);
    if (!call) return mapChildren(term, (item) => this.expand(item, bindings));

    const item = call.name === "Ref" ? bindings.get(textOf(call.argument) ?? "") : undefined;
    if (item !== undefined) return leaf(term.at, item);
    const argument = this.expand(call.argument, bindings);
    const withFirst = (replace: (first: Term) => Term): Term =>
      argument.kind === "list"
        ? mapChildren(argument, (one, n) => (n === "0" ? replace(one) : one))
        : replace(argument);
    const replaced = (): Term => {
      if (call.name === "Ref") return this.name(argument, bindings);
      if (call.name === "Fn::Sub") return withFirst((text) => leaf(text.at, this.textOfSub(text, bindings)));
      if (call.name === "Fn::If" || call.name === "Fn::FindInMap")
        return withFirst((name) => this.fixedName(name, bindings));
      if (call.name !== "Fn::GetAtt") return argument;
      if (argument.kind !== "list") return this.name(argument, bindings);
      return mapChildren(argument, (one, n) => (n === "0" ? this.name(one, bindings) : this.fixedName(one, bindings)));
    };
    return structure(term.at, [[call.name, replaced()]]);
  }

  /** In a kept loop, `&{Name}` becomes the variable `&Name`. */
  private textOfSub(term: Term, bindings: Bindings): string {
    const text = filled(this.known(term), bindings);
    const isNested = [...text.matchAll(/\$\{[^{}]*([$&]\{\w+\})/g)].some(([, inner = ""]) => isOpen(inner, bindings));
    if (isNested) throw new NotALoop();
    return text.replace(/&\{(\w+)\}/g, (whole, name: string) => (bindings.has(name) ? `\${&${name}}` : whole));
  }

  /** A logical id. In a kept loop it still holds the loop's identifier. */
  private name(term: Term, bindings: Bindings): Term {
    if (term.kind === "leaf")
      return typeof term.value === "string" ? leaf(term.at, filled(term.value, bindings)) : term;
    const { name, argument } = callOf(term) ?? {};
    const text = textOf(argument) ?? "";
    if (name === "Ref" && bindings.has(text)) return leaf(term.at, `\${${text}}`);
    const pattern = text.replace(/\$\{&(\w+)\}/g, "&{$1}");
    const isPattern = name === "Fn::Sub" && isOpen(pattern, bindings);
    if (isPattern && [...pattern.matchAll(placeholder)].some(([, , one = ""]) => !bindings.has(one)))
      throw new NotALoop();
    return leaf(term.at, isPattern ? pattern : this.known(term));
  }

  /** The name of a condition, a mapping or an attribute, which the code cannot compute. */
  private fixedName(term: Term, bindings: Bindings): Term {
    const name = this.name(term, bindings);
    if (isOpen(textOf(name) ?? "", bindings)) throw new NotALoop();
    return name;
  }

  private known(term: Term): string {
    const text = this.constants.text(term);
    if (text === undefined) throw unknownValue(itemsOf(term)[0] ?? term, "this name");
    return text;
  }
}

function unknownValue(term: Term, what: string): TemplateFault {
  const remedy = "give each parameter in it a value with --parameter, and the region with --region";
  return new TemplateFault(term.at, `${what} must be known before anything is deployed; ${remedy}`);
}

/** `&{Name}` stands for the item's letters and digits. */
function filled(text: string, bindings: Bindings): string {
  return text.replace(placeholder, (whole, sign: string, name: string) => {
    const item = bindings.get(name);
    return item === undefined ? whole : sign === "&" ? item.replace(/[^A-Za-z\d]/g, "") : item;
  });
}

/** Whether the text holds the identifier of a kept loop. */
function isOpen(text: string, bindings: Bindings): boolean {
  return [...text.matchAll(placeholder)].some(([, , name = ""]) => bindings.has(name));
}
