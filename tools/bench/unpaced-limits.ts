import { callLimits as realLimits, type CallLimits } from "../../generators/services";

/** Stands in for the real limits in the unpaced build. As many calls are in flight, but none waits for a rate. */
export function callLimits(serviceId: string): CallLimits {
  return { concurrency: realLimits(serviceId).concurrency, perSecond: Infinity, burst: 1 };
}
