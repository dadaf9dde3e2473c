import { stepsOf } from "../../catalog/cloudformation";
import { isDeferred } from "../../model/expression";
import type { Value } from "../../model/value";
import { equality } from "./conditions";
import { childrenOf, firstSet, itemsOf, leaf, mapEnds, textOf, type Solid, type Term } from "./term";

/** Follows the table's paths through one resource's properties, and remembers which of them found a use. */
export class Paths {
  private readonly used = new Set<Term>();
  /** The structures that a path led to. An empty one that none led to is reported, since it may switch something on. */
  private readonly reached = new Set<Term>();

  constructor(
    private readonly root: Term | undefined,
    private readonly mainAttribute: (name: string) => Value | undefined,
  ) {}

  follow(start: Term | undefined, path: string): Term | undefined {
    const joined = (sum: string): Term | undefined =>
      sum
        .split("+")
        .map((one) => this.walk(start, one))
        .reduce((left, right) =>
          mapEnds(left, (first) =>
            mapEnds(right, (second) => {
              const at = (first ?? second)?.at;
              return at && { kind: "list", at, items: [...itemsOf(first), ...itemsOf(second)] };
            }),
          ),
        );
    return firstSet(path.split("|").map(joined));
  }

  private walk(start: Term | undefined, path: string): Term | undefined {
    if (!path.startsWith("@"))
      return stepsOf(path).reduce((term, step) => this.step(term, step), path.startsWith("/") ? this.root : start);
    const value = this.mainAttribute(path.slice(1));
    return value === undefined || !this.root ? undefined : leaf(this.root.at, value);
  }

  use(term: Term | undefined): void {
    if (term) this.used.add(term);
    if (term) for (const child of childrenOf(term)) this.use(child);
  }

  /** The outermost properties of which nothing was used. */
  unused(): Term[] {
    const survey = (term: Term): { isUsed: boolean; unused: Term[] } => {
      if (term.kind === "leaf")
        return this.used.has(term) ? { isUsed: true, unused: [] } : { isUsed: false, unused: [term] };
      if (term.kind === "structure" && term.entries.size === 0 && term !== this.root)
        return { isUsed: false, unused: this.used.has(term) || this.reached.has(term) ? [] : [term] };
      const parts = childrenOf(term).map(survey);
      const [isUsed, unused] = [parts.some((part) => part.isUsed), parts.flatMap((part) => part.unused)];
      return { isUsed, unused: isUsed || unused.length === 0 || term === this.root ? unused : [term] };
    };
    return this.root ? survey(this.root).unused : [];
  }

  private step(term: Term | undefined, step: string): Term | undefined {
    const result = mapEnds(term, (end) => end && this.stepInto(end, step));
    this.reach(result);
    return result;
  }

  private reach(term: Term | undefined): void {
    if (term?.kind === "structure") this.reached.add(term);
    else if (term) for (const child of childrenOf(term)) this.reach(child);
  }

  private stepInto(term: Solid, step: string): Term | undefined {
    const { at } = term;
    if (!step.startsWith("[")) {
      if (term.kind === "list") return { ...term, items: term.items.flatMap((item) => this.step(item, step) ?? []) };
      return term.kind === "structure" ? term.entries.get(step) : undefined;
    }
    const [, operator, key = "", wanted] = /^\[([?!@*.]?)(\w*)(?:=(.*))?\]$/.exec(step) ?? [];
    if (key === "0") return firstSet(itemsOf(term));
    if (operator === "@") {
      const value = term.kind === "leaf" ? term.attribute?.(key) : undefined;
      if (value !== undefined) this.use(term);
      return value === undefined ? undefined : leaf(at, value);
    }
    if (operator === "*" || operator === ".") {
      const entries =
        operator === "."
          ? itemsOf(term).map((item, n) => [n + 1, item] as const)
          : term.kind === "structure"
            ? [...term.entries]
            : [];
      const items = entries.flatMap(([name, item]) => mapEnds(item, (end) => end && pair(name, end)) ?? []);
      return { kind: "list", at, items };
    }
    if (operator === "!") {
      const others = itemsOf(term).map((item) =>
        mapEnds(item, (end) => end && mapEnds(this.match(end, key, wanted, false), (same) => (same ? undefined : end))),
      );
      return { kind: "list", at, items: others.flatMap((item) => item ?? []) };
    }
    const matches = itemsOf(term).map((item) =>
      mapEnds(item, (end) => end && this.match(end, key, wanted, term.kind !== "list")),
    );
    return operator === "?" ? { kind: "list", at, items: matches.flatMap((item) => item ?? []) } : firstSet(matches);
  }

  /** A parameter may decide the match only for a lone item. In a list it would make every item a candidate for every rule. */
  private match(item: Solid, key: string, wanted: string | undefined, isAlone: boolean): Term | undefined {
    return mapEnds(key ? this.step(item, key) : item, (found) => {
      if (wanted === undefined) return found && item;
      const isOpen = isAlone && found?.kind === "leaf" && !isDeferred(found.value);
      const condition = isOpen ? equality(found.value, wanted, false, true) : textOf(found) === wanted;
      if (condition === false) return undefined;
      this.use(found);
      return condition === true
        ? item
        : { kind: "branch", at: item.at, condition, whenTrue: item, whenFalse: undefined };
    });
  }
}

function pair(key: Value, value: Solid): Term {
  const entries = new Map<string, Term>([
    ["Key", leaf(value.at, key)],
    ["Value", value],
  ]);
  return { kind: "structure", at: value.at, entries };
}
