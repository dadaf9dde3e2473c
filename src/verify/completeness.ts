import { inlineMembers } from "../../generators/tables/inline-members";
import type { LedgerEntry } from "../model/ledger";
import { isState, itemsOf, type State } from "../model/state";

/** A resource as AWS holds it, and the arguments that its code sets. */
export interface Declared {
  readonly type: string;
  readonly state: State;
  readonly arguments: readonly string[];
}

/**
 * The rules, routes and entries that a resource has in AWS and that no code declares. A plan is silent about them,
 * and a rebuild would lose them. What the ledger gives to another owner, or shows as forgotten, is not missed.
 */
export function undeclaredMembers<Resource extends Declared>(
  resources: readonly Resource[],
  ledger: readonly LedgerEntry[],
): { resource: Resource; argument: string; members: string[] }[] {
  const owned = new Set<string | undefined>(
    ledger.flatMap(({ id, owner, code }) => (owner || code === "forgotten" ? id : [])),
  );
  return inlineMembers.flatMap((kind) => {
    const declared = new Set(
      resources.flatMap(({ type, state }) => {
        const [parentId, labels = []] = kind.declaredBy[type]?.(state) ?? [];
        return labels.map((label) => `${String(parentId)} ${label}`);
      }),
    );
    const { argument } = kind;
    return resources
      .filter((resource) => kind.types.includes(resource.type) && !resource.arguments.includes(argument))
      .flatMap((resource) => {
        const id = String(resource.state.id);
        const members = itemsOf(resource.state[argument])
          .flatMap((item) => kind.members(isState(item) ? item : { value: item }, id))
          .filter(({ label, importId }) => !declared.has(`${id} ${label}`) && !owned.has(importId))
          .map(({ label }) => label);
        return members.length > 0 ? { resource, argument, members } : [];
      });
  });
}
