import { choice, type Guard } from "../../model/choice";
import { is, map, type Value } from "../../model/value";
import type { Place } from "./conversion";

export interface Leaf {
  readonly kind: "leaf";
  readonly at: Place;
  readonly value: Value;
  /** For a `Ref` to a resource: that resource's attributes. */
  readonly attribute?: (name: string) => Value | undefined;
}

export interface List {
  readonly kind: "list";
  readonly at: Place;
  readonly items: readonly Term[];
}

export interface Structure {
  readonly kind: "structure";
  readonly at: Place;
  readonly entries: ReadonlyMap<string, Term>;
}

interface Branch {
  readonly kind: "branch";
  readonly at: Place;
  readonly condition: Value;
  readonly whenTrue: Term | undefined;
  readonly whenFalse: Term | undefined;
}

export type Solid = Leaf | List | Structure;

/**
 * A part of a template, which knows its place. As read, it has no branches and its leaves are scalars. Once its
 * functions are evaluated, each `Fn::If` is a branch and `AWS::NoValue` is `undefined`.
 */
export type Term = Solid | Branch;

export function leaf(at: Place, value: Value): Leaf {
  return { kind: "leaf", at, value };
}

export function entry(term: Term | undefined, key: string): Term | undefined {
  return term?.kind === "structure" ? term.entries.get(key) : undefined;
}

/** The items of a list, or else the term itself. */
export function itemsOf(term: Term | undefined): readonly Term[] {
  return term?.kind === "list" ? term.items : term ? [term] : [];
}

/** A scalar as CloudFormation reads it: as text. */
export function textOf(term: Term | undefined): string | undefined {
  return term?.kind === "leaf" && typeof term.value !== "object" ? String(term.value) : undefined;
}

export function childrenOf(term: Term): readonly Term[] {
  if (term.kind === "branch") return [term.whenTrue ?? [], term.whenFalse ?? []].flat();
  return term.kind === "list" ? term.items : term.kind === "structure" ? [...term.entries.values()] : [];
}

/** Replaces each end of a term. An end is what an `Fn::If` finally gives, or the term itself if it has no branch. */
export function mapEnds(
  term: Term | undefined,
  replace: (end: Solid | undefined) => Term | undefined,
): Term | undefined {
  if (term?.kind !== "branch") return replace(term);
  const [whenTrue, whenFalse] = [mapEnds(term.whenTrue, replace), mapEnds(term.whenFalse, replace)];
  return whenTrue === whenFalse ? whenTrue : { ...term, whenTrue, whenFalse };
}

/** The branches as choices between the values of their ends. */
export function choose(term: Term | undefined, valueOf: (end: Solid | undefined) => Value): Value {
  if (term?.kind !== "branch") return valueOf(term);
  return choice(term.condition, choose(term.whenTrue, valueOf), choose(term.whenFalse, valueOf));
}

/** Each end that can be reached under the guards, with the guards that lead to it. */
export function endsOf(
  term: Term | undefined,
  guards: readonly Guard[],
): { end: Solid | undefined; guards: readonly Guard[] }[] {
  if (term?.kind !== "branch") return [{ end: term, guards }];
  const { condition } = term;
  const known = guards.find((guard) => guard.condition === condition);
  return (known ? [known.holds] : [true, false]).flatMap((holds) =>
    endsOf(holds ? term.whenTrue : term.whenFalse, known ? guards : [...guards, { condition, holds }]),
  );
}

/** The first of the terms that is set, decided branch by branch. */
export function firstSet(terms: readonly (Term | undefined)[]): Term | undefined {
  return terms.reduceRight((later, term) => mapEnds(term, (end) => end ?? later), undefined);
}

/** A term as one value, with its structures as maps. */
export function valueOf(term: Term | undefined): Value {
  return choose(term, (end) => {
    if (end?.kind === "list") return end.items.map(valueOf);
    if (end?.kind === "structure") return map([...end.entries].map(([key, item]) => [key, valueOf(item)]));
    return end ? end.value : null;
  });
}

/** A function's result as a term, so that its choices and items can be mapped like the template's own. */
export function termOf(at: Place, value: Value, attribute?: (name: string) => Value | undefined): Term | undefined {
  if (value === null) return undefined;
  if (Array.isArray(value)) return { kind: "list", at, items: value.flatMap((item) => termOf(at, item) ?? []) };
  if (!is(value, "choice")) return { ...leaf(at, value), attribute };
  return {
    kind: "branch",
    at,
    condition: value.condition,
    whenTrue: termOf(at, value.whenTrue),
    whenFalse: termOf(at, value.whenFalse),
  };
}
