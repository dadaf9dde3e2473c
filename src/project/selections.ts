import { globalRegion, type ObjectId } from "../model/resource";
import type { Selection } from "../model/selection";
import { parseIds } from "../survey/ids";
import type { Scope } from "../survey/scope";
import type { Survey } from "../survey/survey";

/** The `--id` of each of an account's resources. */
export function idsIn(account: string, resources: readonly ObjectId[]): string[] {
  return resources
    .filter((resource) => resource.account === account)
    .map(({ type, importId, region }) => `${type}=${importId}${region === globalRegion ? "" : `@${region}`}`)
    .sort();
}

/** The selections that a later import or `drift` repeats. */
export function selectionsToStore(scopes: readonly Scope[], found: Pick<Survey, "resources" | "named">): Selection[] {
  const imported = new Set(found.named.flatMap(({ named, resource }) => (resource ? JSON.stringify(named) : [])));
  return scopes.flatMap(({ connection, selection }): Selection | [] => {
    // The ids let a later run find a stack's resources after the stack is deleted.
    if (selection.cloudformationStacks) {
      const ids = idsIn(connection.account.id, found.resources);
      return { ...selection, ids: ids.length > 0 ? ids : undefined };
    }
    if (!selection.ids) return selection;
    // An id that matched nothing is not stored, or a mistyped one would be tried on every later run.
    const parsed = parseIds(selection.ids);
    const ids = selection.ids.filter((_, n) => imported.has(JSON.stringify(parsed[n])));
    if (ids.length > 0) return { ...selection, ids };
    return selection.resources ? { ...selection, ids: undefined } : [];
  });
}
