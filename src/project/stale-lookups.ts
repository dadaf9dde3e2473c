import { isDeepStrictEqual } from "node:util";
import type { Finding } from "../model/finding";
import type { Findables } from "../model/lookup";
import type { Project } from "../model/project";
import { keyOf, listingOf } from "../model/resource";

/** The data sources that would now find nothing, several objects, or another object than they did. */
export function staleLookups({ lookups = [] }: Project, surveyed: Findables | undefined): Finding[] {
  const live = new Map(lookups.length > 0 ? surveyed?.objects.map((one) => [keyOf(one), one]) : []);
  return lookups.flatMap((stored) => {
    const now = live.get(keyOf(stored));
    const isSame = now
      ? isDeepStrictEqual(now.query, stored.query) &&
        Object.entries(stored.exposes).every(([attribute, value]) => now.exposes[attribute] === value)
      : !surveyed?.settled.has(listingOf(stored));
    return (isSame ? [] : stored.stacks).map((stack) => ({
      code: "lookup-changed",
      stack,
      message: `The stack ${stack} looks up ${stored.type} ${stored.importId} by ${JSON.stringify(stored.query)}, which no longer gives what it did. Import again before you apply.`,
    }));
  });
}
