import type { Facts } from "../kit/facts";
import { typeFacts } from "./types.generated";

type Name = Exclude<keyof Facts, "hooks">;

/** Each type that has this fact, with its value, in the order of the types' names. */
export function entriesOf<Fact extends Name>(fact: Fact): [type: string, NonNullable<Facts[Fact]>][] {
  return Object.entries(typeFacts).flatMap(([type, facts]): [string, NonNullable<Facts[Fact]>][] => {
    const value = facts[fact];
    return value === undefined ? [] : [[type, value]];
  });
}

export function tableOf<Fact extends Name>(fact: Fact): Readonly<Record<string, NonNullable<Facts[Fact]>>> {
  return Object.fromEntries(entriesOf(fact));
}

export function typesWith(fact: Name): string[] {
  return entriesOf(fact).map(([type]) => type);
}

/** From each name that a fact holds to the types that hold it. */
export function typesBy(fact: "sameAs" | "alsoManagedBy" | "terraformer"): Readonly<Record<string, readonly string[]>> {
  const types: Record<string, string[]> = {};
  for (const [type, names] of entriesOf(fact)) for (const name of [names].flat()) (types[name] ??= []).push(type);
  return types;
}
