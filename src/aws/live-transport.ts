import { setTimeout as sleep } from "node:timers/promises";
import pLimit, { type LimitFunction } from "p-limit";
import { callLimits, type CallLimits, type Rate } from "../../generators/services";
import { failureOf, isExpiry, type Failure, type Reply, type Transport } from "./call";
import { outlastedRetries } from "./retries";

/** Sends one account's calls, within each service's limits in each region. */
export function liveTransport(): Transport {
  const endpoints = new Map<string, Endpoint>();
  return ({ service, region, operation }, send) => {
    const endpoint = endpoints.get(`${service} ${region}`) ?? new Endpoint(callLimits(service));
    endpoints.set(`${service} ${region}`, endpoint);
    return endpoint.call(operation, send);
  };
}

/** The calls that share a rate. Each lane queues apart, so that a slow one holds up no other. */
interface Lane {
  readonly queue: LimitFunction;
  pace(): Promise<void>;
}

/** One service in one region. */
class Endpoint {
  private readonly inFlight: LimitFunction;
  private readonly lanes = new Map<string, Lane>();
  private readonly outages = new Outages();

  constructor(private readonly limits: CallLimits) {
    this.inFlight = pLimit(limits.concurrency);
  }

  call(operation: string, send: () => Promise<object>): Promise<Reply> {
    const { queue, pace } = this.laneOf(operation);
    return queue(async () => {
      if (!this.outages.of(operation)) await pace();
      return this.inFlight(() => this.attempt(operation, send));
    });
  }

  private async attempt(operation: string, send: () => Promise<object>): Promise<Reply> {
    const outage = this.outages.of(operation);
    if (outage) return { error: outage };
    try {
      const output = await send();
      this.outages.answered(operation);
      return { output };
    } catch (error) {
      const failure = failureOf(error);
      if (outlastedRetries(error) || isExpiry(failure)) this.outages.lost(operation, failure);
      else this.outages.answered(operation);
      return { error: failure };
    }
  }

  private laneOf(operation: string): Lane {
    const { concurrency, eachOperation, except } = this.limits;
    const own = except?.[operation];
    const key = own || eachOperation ? operation : "";
    const lane = this.lanes.get(key) ?? { queue: pLimit(concurrency), pace: pacer(own ?? this.limits) };
    this.lanes.set(key, lane);
    return lane;
  }
}

function pacer({ perSecond, burst }: Rate): () => Promise<void> {
  const interval = 1000 / perSecond;
  let slot = -Infinity;
  return async () => {
    const now = performance.now();
    slot = Math.max(slot + interval, now - (burst - 1) * interval);
    if (slot > now) await sleep(slot - now);
  };
}

const patience = 3;

/**
 * An operation is down once it has lost three calls in a row, and the whole service once three operations have lost one
 * with no answer between. Otherwise thousands of queued calls would each wait out their retries.
 */
class Outages {
  private readonly losses = new Map<string, { count: number; last: Failure }>();
  private readonly sinceAnswer = new Map<string, Failure>();

  of(operation: string): Failure | undefined {
    const losses = this.losses.get(operation);
    if (losses && losses.count >= patience) return losses.last;
    return this.sinceAnswer.size >= patience ? [...this.sinceAnswer.values()].at(-1) : undefined;
  }

  answered(operation: string): void {
    this.losses.delete(operation);
    this.sinceAnswer.clear();
  }

  lost(operation: string, last: Failure): void {
    this.losses.set(operation, { count: (this.losses.get(operation)?.count ?? 0) + 1, last });
    this.sinceAnswer.set(operation, last);
  }
}
