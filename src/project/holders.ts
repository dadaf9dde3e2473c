import { sortedBy } from "../model/collections";
import type { Placed } from "../model/project";
import { keyOf, lastingKey, type ObjectId } from "../model/resource";

/** Gives a function that finds the project's resource for an object, or else for its latest earlier revision. */
export function holderFinder(resources: readonly Placed[]): (object: ObjectId) => Placed | undefined {
  const byKey = new Map(resources.map((resource) => [keyOf(resource), resource]));
  const revised = resources.filter((resource) => lastingKey(resource) !== keyOf(resource));
  const oldestFirst = sortedBy(revised, ({ importId }) => importId.padStart(2048));
  const byLastingKey = new Map(oldestFirst.map((resource) => [lastingKey(resource), resource]));
  return (object) =>
    byKey.get(keyOf(object)) ?? (revised.length > 0 ? byLastingKey.get(lastingKey(object)) : undefined);
}
