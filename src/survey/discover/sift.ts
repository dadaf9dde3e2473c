/** The two moments at which a scan asks the selection about an object. */
import type { Aws, Generator } from "../../../generators/kit";
import type { Sighting } from "../../model/resource";
import type { Prospect, Sieve } from "../select/sieve";
import { identified } from "./describe";

export interface Sifting {
  readonly sieve: Sieve;
  readonly generator: Generator;
  readonly parent: Prospect | undefined;
}

/** The object's last sighting, if its listing already shows that the selection has no use for its details. */
export function siftListed(
  { sieve, generator, parent }: Sifting,
  bare: Sighting,
  listed: unknown,
  aws: Aws,
): Sighting | undefined {
  if (!generator.read) return undefined;
  const glimpse = generator.glimpse?.(listed, aws);
  const sighting = glimpse ? identified(bare, glimpse) : bare;
  const { isOutsideVpcs, tags } = glimpse ?? {};
  const seen = { sighting, isOutsideVpcs, isIdentified: glimpse !== undefined, hasTags: tags !== undefined };
  const reason = sieve.whyUnread(generator, sieve.judge(generator, seen, parent));
  return reason ? unread(sighting, reason) : undefined;
}

/** Marks a described object if it is sure to be left out, and spares the provider one that nothing else depends on. */
export function siftDescribed(
  { sieve, generator, parent }: Sifting,
  sighting: Sighting,
): { sighting: Sighting; prospect: Prospect } {
  const isIdentified = sighting.body !== undefined;
  // Some listings have a field for tags and never fill it.
  const hasTags = isIdentified || sighting.tags.size > 0;
  const prospect = sieve.judge(generator, { sighting, isIdentified, hasTags }, parent);
  const leftOut = sieve.whyLeftOut(generator, prospect);
  if (!leftOut) return { sighting, prospect };
  const isSpared = !isIdentified && !sighting.verdict && sieve.whyUnread(generator, prospect);
  return { sighting: isSpared ? unread(sighting, leftOut) : { ...sighting, leftOut }, prospect };
}

function unread(sighting: Sighting, reason: string): Sighting {
  return { ...sighting, leftOut: reason, verdict: { kind: "unselected", reason } };
}
