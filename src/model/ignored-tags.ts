import { injectedTags } from "../../generators/ownership/injected-tags";
import type { Settings } from "./selection";

export type TagFilter = (key: string) => boolean;

interface IgnoredTags {
  readonly keys: readonly string[];
  readonly keyPrefixes: readonly string[];
}

/** AWS's own tags, which the provider filters everywhere. */
export function isReservedTag(key: string): boolean {
  return key.startsWith("aws:");
}

/** What each stack's provider ignores: the tags that services inject, and the user's own list. */
export function ignoredTags({ ignoreTags = [] }: Settings): IgnoredTags {
  const prefixes = ignoreTags.filter((tag) => tag.endsWith("*")).map((tag) => tag.slice(0, -1));
  return {
    keys: [...injectedTags.keys, ...ignoreTags.filter((tag) => !tag.endsWith("*"))],
    keyPrefixes: [...injectedTags.keyPrefixes, ...prefixes],
  };
}

export function tagFilter(settings: Settings): TagFilter {
  const { keys, keyPrefixes } = ignoredTags(settings);
  return (key) => isReservedTag(key) || keys.includes(key) || keyPrefixes.some((prefix) => key.startsWith(prefix));
}
