import { keyOf, type Resource } from "../model/resource";
import type { Selection, Settings } from "../model/selection";

/** What the user has asked for that bears on stacks and names. */
export interface Wishes {
  readonly settings: Settings;
  readonly selections: readonly Selection[];
}

export const noWishes: Wishes = { settings: {}, selections: [] };

/** A resource's entry in a table of the config file, which goes by key, by `TYPE=IMPORT_ID` or by import id. */
export function configuredFor(resource: Resource, table?: Readonly<Record<string, string>>): string | undefined {
  if (!table) return undefined;
  const { type, importId, parent } = resource;
  // A child may share its parent's id, so a bare id names the parent alone.
  const keys = [keyOf(resource), `${type}=${importId}`, ...(parent?.endsWith(`/${importId}`) ? [] : [importId])];
  const key = keys.find((one) => Object.hasOwn(table, one));
  return key && table[key];
}

export function withConfiguredName(resource: Resource, { names }: Settings): Resource {
  const pinnedAddress = configuredFor(resource, names);
  return pinnedAddress ? { ...resource, pinnedAddress } : resource;
}
