import { setTimeout as sleep } from "node:timers/promises";
import type { Rate } from "../../generators/tables/services";

/** Multiplies a rate. With a factor of `Infinity`, no call ever waits. */
export function scaled({ perSecond, burst }: Rate, factor: number): Rate {
  return { perSecond: perSecond * factor, burst: Number.isFinite(factor) ? Math.max(1, burst * factor) : 1 };
}

/** Gives a function that waits until one more call keeps within the rate. */
export function pacer({ perSecond, burst }: Rate): () => Promise<void> {
  const interval = 1000 / perSecond;
  let slot = -Infinity;
  return async () => {
    const now = performance.now();
    slot = Math.max(slot + interval, now - (burst - 1) * interval);
    if (slot > now) await sleep(slot - now);
  };
}
