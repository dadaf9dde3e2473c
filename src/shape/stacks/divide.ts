import { doubtfulKey, environmentKeys } from "../../../generators/layout/environments";
import { byFrequency, groupBy } from "../../model/collections";
import type { Placed, Stack } from "../../model/project";
import type { Resource } from "../../model/resource";
import { tagsOf } from "../../model/tags";
import { configuredFor, type Wishes } from "../wishes";
import { environmentId, isUsualEnvironment, shared } from "./environment";
import { follow } from "./follow";

/** A few stray tags do not divide an account: at least this share of it must belong to an environment. */
const minShare = 0.1;

/** What a project holds of one account. */
export interface Holdings {
  readonly added: readonly Resource[];
  readonly existing: readonly Placed[];
  readonly stored: readonly Stack[];
}

/**
 * The environment of each resource of one account, spelt as most of its tags spell it. The result is empty if the
 * account's stacks go by region.
 */
export function divide({ added, existing, stored }: Holdings, { settings, selections }: Wishes): Map<Resource, string> {
  const chosenKey = settings.stacks?.match(/^tag:(.+)$/)?.[1];
  const wasDivided = stored.some(({ environment }) => environment !== undefined);
  if (settings.stacks === "region" || (!chosenKey && stored.length > 0 && !wasDivided)) return new Map();

  const all = [...existing, ...added];
  const values = chosenKey ? valuesOfTag(all, chosenKey) : environmentTags(all);
  const tagged = new Set([...values.values()].map(environmentId));
  tagged.delete(shared);
  // A selection by environment shows that the account has others, which a later import may add.
  const isPicked = selections.some(({ tags = [] }) =>
    tags.some((tag) => tag.includes("=") && environmentKeys.includes(tag.split("=", 1).join().toLowerCase())),
  );
  const isSettled = chosenKey !== undefined || wasDivided;
  if (!isSettled && tagged.size < (isPicked ? 1 : 2)) return new Map();

  const spelt = [
    shared,
    ...stored.flatMap(({ environment }) => environment ?? []),
    ...byFrequency(values.values()).map(([value]) => value),
  ];
  const spellings = new Map(spelt.reverse().map((value) => [environmentId(value), value]));
  const ofStored = new Map(stored.map(({ name, environment = shared }) => [name, environmentId(environment)]));
  const ofStack = (name: string): string =>
    ofStored.get(name) ?? (spellings.has(environmentId(name)) ? environmentId(name) : shared);

  const known = new Map<Resource, string>(existing.map((one) => [one, ofStack(one.stack)]));
  for (const resource of added) {
    const [stack, value] = [configuredFor(resource, settings.placements), values.get(resource)];
    if (stack) known.set(resource, ofStack(stack));
    else if (value) known.set(resource, environmentId(value));
  }
  const ids = follow(all, known);
  const sharedCount = groupBy(ids.values(), (id) => id).get(shared)?.length ?? 0;
  if (!isSettled && all.length - sharedCount < all.length * minShare) return new Map();
  return new Map([...ids].map(([resource, id]) => [resource, spellings.get(id) ?? id]));
}

/** The key may be in any case, though an exact match wins. */
function valuesOfTag(resources: readonly Resource[], key: string): Map<Resource, string> {
  const values = new Map<Resource, string>();
  for (const resource of resources) {
    const tags = tagsOf(resource.config);
    const value = tags.get(key) ?? [...tags].find(([other]) => other.toLowerCase() === key.toLowerCase())?.[1];
    if (value?.trim()) values.set(resource, value.trim());
  }
  return values;
}

function environmentTags(resources: readonly Resource[]): Map<Resource, string> {
  const values = new Map<Resource, string>();
  for (const key of environmentKeys) {
    const seen = new Set([...values.values()].map(environmentId));
    for (const [resource, value] of valuesOfTag(resources, key)) {
      const id = environmentId(value);
      const isCredible = key !== doubtfulKey || seen.size === 0 || seen.has(id) || isUsualEnvironment(id);
      if (isCredible && !values.has(resource)) values.set(resource, value);
    }
  }
  return values;
}
