import type { MemberKind } from "../kit/hooks";
import { typeHooks } from "./hooks.generated";

export type { Member } from "../kit/hooks";

export interface InlineMembers extends MemberKind {
  /** The parents' types. */
  readonly types: readonly string[];
}

const kinds = new Set(Object.values(typeHooks).flatMap(({ members = [] }) => members));

/** Rules, routes and entries that a parent's state lists, and that resources of their own can declare. */
export const inlineMembers: readonly InlineMembers[] = [...kinds].map((kind) => ({
  ...kind,
  types: Object.keys(typeHooks).filter((type) => typeHooks[type]?.members?.includes(kind)),
}));
