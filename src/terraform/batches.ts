import { parallelism } from "./plan";

/** The objects that one plan reads. */
export interface Batch<Item> {
  readonly region: string;
  readonly objects: readonly Item[];
  readonly pace: number;
}

/** Each plan costs seconds to start, and its cost grows with the square of its import blocks. */
const maxInPlan = 1000;

/** Sharing fewer objects between two plans would gain less than the second one's start costs. */
const minToShare = 600;

/**
 * Divides objects among plans, of which up to `most` run at once. Each region has quotas of its own, so the plans that
 * share a region together read no more objects at once than a single one would.
 */
export function batchesOf<Item>(
  byRegion: ReadonlyMap<string, readonly Item[]>,
  pace: number,
  most: number,
): { batches: Batch<Item>[]; atOnce: number } {
  const atOnce = Math.min(most, parallelism(pace));
  const sharedPace = Math.floor(parallelism(pace) / atOnce) / parallelism(1);
  const batches = [...byRegion].flatMap(([region, objects]) => {
    if (objects.length < minToShare) return { region, objects, pace };
    const count = atOnce * Math.ceil(objects.length / maxInPlan / atOnce);
    const size = Math.ceil(objects.length / count);
    return Array.from({ length: count }, (_, n) => ({
      region,
      objects: objects.slice(n * size, (n + 1) * size),
      pace: sharedPace,
    }));
  });
  return { batches, atOnce };
}
