import type { Place } from "../template/conversion";
import { entry, leaf, textOf, type Structure, type Term } from "../template/term";

/** A template's content as JSON holds it. */
export type Plain = string | number | boolean | null | Plain[] | { [key: string]: Plain };

export function entriesOf(term: Term | undefined): [string, Term][] {
  return term?.kind === "structure" ? [...term.entries] : [];
}

export function structure(at: Place, entries: Iterable<readonly [string, Term]>): Structure {
  return { kind: "structure", at, entries: new Map(entries) };
}

/** A copy of a structure with these entries set. `undefined` removes one. */
export function withEntries(term: Term, changes: Readonly<Record<string, Term | undefined>>): Structure {
  const entries = new Map(entriesOf(term));
  for (const [key, item] of Object.entries(changes)) {
    if (item) entries.set(key, item);
    else entries.delete(key);
  }
  return structure(term.at, entries);
}

export function mapChildren(term: Term, replace: (child: Term, key: string) => Term): Term {
  if (term.kind === "list") return { ...term, items: term.items.map((item, n) => replace(item, String(n))) };
  if (term.kind !== "structure") return term;
  return structure(
    term.at,
    entriesOf(term).map(([key, item]) => [key, replace(item, key)]),
  );
}

/** A copy with what stands at the path replaced, if anything does. The step `*` is any key. */
export function mapAt(term: Term, [step, ...rest]: readonly string[], replace: (found: Term) => Term): Term {
  if (step === undefined) return replace(term);
  return mapChildren(term, (child, key) => (step === "*" || step === key ? mapAt(child, rest, replace) : child));
}

export function termAt(term: Term | undefined, ...keys: string[]): Term | undefined {
  return keys.reduce(entry, term);
}

export function typeOf(resource: Term | undefined): string {
  return textOf(entry(resource, "Type")) ?? "";
}

export function mapResources(root: Term, replace: (resource: Term, logicalId: string) => Term): Term {
  return mapAt(root, ["Resources"], (resources) => mapChildren(resources, replace));
}

export function withProperties(resource: Term, changes: Readonly<Record<string, Term | undefined>>): Term {
  const properties = entry(resource, "Properties") ?? structure(within(resource.at, "Properties"), []);
  return withEntries(resource, { Properties: withEntries(properties, changes) });
}

export function within({ path, line }: Place, key: string): Place {
  return { path: path ? `${path}.${key}` : key, line };
}

export function toPlain(term: Term): Plain {
  if (term.kind === "list") return term.items.map(toPlain);
  if (term.kind === "leaf") return typeof term.value === "object" ? null : term.value;
  return Object.fromEntries(entriesOf(term).map(([key, item]) => [key, toPlain(item)]));
}

/** Plain data as terms. Each part has the line of the part of `like` at the same path, or else of its holder. */
export function fromPlain(data: Plain, place: Place, like?: Term): Term {
  const at = { path: place.path, line: like?.at.line ?? place.line };
  if (typeof data !== "object" || data === null) return leaf(at, data);
  if (!Array.isArray(data))
    return structure(
      at,
      Object.entries(data).map(([key, item]) => [key, fromPlain(item, within(at, key), entry(like, key))]),
    );
  const others = like?.kind === "list" ? like.items : [];
  return {
    kind: "list",
    at,
    items: data.map((item, n) => fromPlain(item, { ...at, path: `${at.path}[${n}]` }, others[n])),
  };
}
