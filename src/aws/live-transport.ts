import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";
import { callLimits, type CallLimits } from "../../generators/services";
import { failureOf, type Transport } from "./call";

type Gate = <Result>(task: () => Promise<Result>) => Promise<Result>;

/** Sends one account's calls, within each service's limits in each region. */
export function liveTransport(): Transport {
  const gates = new Map<string, Gate>();
  return async ({ service, region }, send) => {
    const gate = gates.get(`${service} ${region}`) ?? limitedTo(callLimits(service));
    gates.set(`${service} ${region}`, gate);
    try {
      return { output: await gate(send) };
    } catch (error) {
      return { error: failureOf(error) };
    }
  };
}

function limitedTo({ concurrency, perSecond, burst }: CallLimits): Gate {
  const limit = pLimit(concurrency);
  const interval = 1000 / perSecond;
  let slot = -Infinity;
  return (task) =>
    limit(async () => {
      const now = performance.now();
      slot = Math.max(slot + interval, now - (burst - 1) * interval);
      if (slot > now) await sleep(slot - now);
      return task();
    });
}
