import type { Connection } from "../aws/connect";
import type { NamedObject } from "../model/named";
import type { Catalog } from "../model/schema";
import type { Selection } from "../model/selection";
import { parseIds } from "./ids";

/** One selection in one account. */
export interface Scope {
  readonly connection: Connection;
  readonly catalog: Catalog;
  /** Its regions are spelt out, so that repeating it does not depend on the environment. */
  readonly selection: Selection;
  /** Objects to select beside the selection's `ids`, such as those of a terraformer tree or of a stack. */
  readonly named?: readonly NamedObject[];
  /** Select only what the project already holds, and its children. */
  readonly heldOnly?: true;
  /** Owners whose objects are selected all the same, such as a stack that is being adopted. */
  readonly releasedOwners?: readonly string[];
}

export function namedIn({ named = [], selection }: Pick<Scope, "named" | "selection">): NamedObject[] {
  return [...named, ...parseIds(selection.ids ?? [])];
}

/** Whether a scope selects whole types, and not only objects that it names. */
export function selectsByType({ named, selection }: Pick<Scope, "named" | "selection">): boolean {
  return selection.resources !== undefined || !(named ?? selection.ids ?? selection.cloudformationStacks);
}
