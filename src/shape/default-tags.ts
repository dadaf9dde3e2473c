import { volumeTags } from "../../generators/tables/argument-names";
import { groupBy } from "../model/collections";
import type { DefaultTags, Placed, Stack } from "../model/project";
import type { Resource } from "../model/resource";
import { schemaOf } from "../model/schema";
import { block, is, map, member, type MapValue } from "../model/value";
import { forEachString } from "../model/walk";

/** With fewer resources than this, tags that they all have may be chance. */
const minTagged = 3;

/** The keys of the tags that every resource of a new stack has, with one value. They become its default tags. */
export function commonTagKeys(resources: readonly Resource[]): string[] {
  const tagged = resources.filter(takesDefaultTags);
  const tags = tagged[0]?.config.fields.tags;
  if (tagged.length < minTagged || !is(tags, "map")) return [];
  // The provider cannot tell a default tag with an empty value from none.
  const isCommon = ([key, value]: MapValue["entries"][number]): boolean =>
    value !== "" && key !== "Name" && tagged.every(({ config }) => member(config.fields.tags, key) === value);
  return tags.entries.filter(isCommon).map(([key]) => key);
}

interface Untagged extends DefaultTags {
  /** Without the tags that the provider adds, or else marked as needing a provider that adds none. */
  readonly resources: readonly Placed[];
}

/**
 * Moves a stack's default tags out of its resources. The keys stay from run to run, because the user's own resources
 * have them too. Each value is the one that most resources have now.
 */
export function withDefaultTags({ defaultTags = [], retired }: Stack, resources: readonly Placed[]): Untagged {
  const entries = defaultTags.flatMap((key): [string, string][] => {
    const values = resources.flatMap(({ config }) => member(config.fields.tags, key) ?? []);
    const [[value] = []] = [...groupBy(values, (one) => one).values()].sort((a, b) => b.length - a.length);
    return typeof value === "string" && value !== "" ? [[key, value]] : [];
  });
  const defaults = new Map(entries);
  const moved = (resource: Placed): Placed => {
    if (defaults.size === 0 || !takesDefaultTags(resource)) return resource;
    const { tags, ...others } = resource.config.fields;
    const hasAll = is(tags, "map") && entries.every(([key]) => member(tags, key) !== undefined);
    if (!hasAll || handlesTagsItself(resource, defaults)) return { ...resource, shunsDefaultTags: true };
    const own = tags.entries.filter(([key, value]) => defaults.get(key) !== value);
    return { ...resource, config: block(own.length > 0 ? { ...resource.config.fields, tags: map(own) } : others) };
  };
  const all = resources.map(moved);
  const hasUntagged = all.some((one) => one.shunsDefaultTags) || (defaultTags.length > 0 && retired.length > 0);
  return { tags: map(entries), resources: all, hasUntagged };
}

/** The one type whose tags are required uses them to select other objects, and gets no default tags. */
function takesDefaultTags(resource: Resource): boolean {
  const { tags } = schemaOf(resource).arguments;
  return tags?.collection === "map" && !tags.required;
}

/** The provider takes default tags out of what it reads for an instance's volumes too, and cannot ignore just one. */
function handlesTagsItself(resource: Resource, defaults: ReadonlyMap<string, string>): boolean {
  let isRepeated = Object.keys(resource.ignore ?? {}).some((path) => /^tags\b/.test(path));
  forEachString(resource.config, (_, { argument, keys: [key = ""] }) => {
    isRepeated ||= defaults.has(key) && volumeTags.test(argument);
  });
  return isRepeated;
}
