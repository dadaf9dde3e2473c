import pLimit, { type LimitFunction } from "p-limit";
import { callLimits, type CallLimits } from "../../generators/tables/services";
import type { Listener } from "../model/events";
import { failureOf, isExpiry, type Call, type Reply, type Transport } from "./call";
import { Outages } from "./outages";
import { pacer, scaled } from "./pacing";
import { outlastedRetries } from "./retries";

/** The user is told of a queue that will take more than this many seconds to send. */
const longWait = 20;

/** Sends one account's calls, within each service's limits in each region. `pace` multiplies the rates. */
export function liveTransport(pace = 1, listener?: Listener): Transport {
  const endpoints = new Map<string, Endpoint>();
  return (call, send) => {
    const { service, region } = call;
    const endpoint = endpoints.get(`${service} ${region}`) ?? new Endpoint(callLimits(service), pace, listener);
    endpoints.set(`${service} ${region}`, endpoint);
    return endpoint.call(call, send);
  };
}

/** The calls that share a rate. Each lane has its own queue, so that a slow operation does not delay the others. */
interface Lane {
  readonly queue: LimitFunction;
  readonly perSecond: number;
  turn(): Promise<void>;
  isReported?: true;
}

/** One service in one region. */
class Endpoint {
  private readonly inFlight: LimitFunction;
  private readonly lanes = new Map<string, Lane>();
  private readonly outages = new Outages();

  constructor(
    private readonly limits: CallLimits,
    private readonly pace: number,
    private readonly listener?: Listener,
  ) {
    this.inFlight = pLimit(limits.concurrency);
  }

  call(call: Call, send: () => Promise<object>): Promise<Reply> {
    const { operation } = call;
    const lane = this.laneOf(operation);
    if (!lane.isReported && lane.queue.pendingCount > longWait * lane.perSecond) {
      lane.isReported = true;
      this.listener?.({ kind: "notice", message: slowNotice(call, lane) });
    }
    return lane.queue(async () => {
      const outage = this.outages.of(operation);
      if (outage) return { error: outage };
      await lane.turn();
      return this.inFlight(() => this.attempt(operation, send));
    });
  }

  private async attempt(operation: string, send: () => Promise<object>): Promise<Reply> {
    // An outage may have begun while this call waited for its turn.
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
    const rate = scaled(own ?? this.limits, this.pace);
    const lane = this.lanes.get(key) ?? { queue: pLimit(concurrency), perSecond: rate.perSecond, turn: pacer(rate) };
    this.lanes.set(key, lane);
    return lane;
  }
}

function slowNotice({ service, region, operation }: Call, { perSecond }: Lane): string {
  return (
    `${service} in ${region} will take a while: calls such as ${operation} go at ${Math.round(perSecond * 60)} a minute, ` +
    "since production shares AWS's quota. --pace changes that, and --excludes leaves out a service or type."
  );
}
