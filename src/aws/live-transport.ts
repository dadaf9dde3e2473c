import pLimit, { type LimitFunction } from "p-limit";
import { callLimits, type CallLimits } from "../../generators/tables/services";
import type { Backlog, Listener } from "../model/events";
import { failureOf, isExpiry, type Call, type Reply, type Transport } from "./call";
import { Outages } from "./outages";
import { Pacer, scaled } from "./pacing";
import { outlastedRetries } from "./retries";

/** The user is told of a queue that will take more than this many seconds to send. */
const longWait = 20;

export type LiveTransport = Transport & { readonly backlog: () => Backlog };

/** Sends one account's calls, within each service's limits in each region. `pace` multiplies the rates. */
export function liveTransport(pace = 1, listener?: Listener): LiveTransport {
  const endpoints = new Map<string, Endpoint>();
  const transport: Transport = (call, send) => {
    const { service, region } = call;
    const endpoint = endpoints.get(`${service} ${region}`) ?? new Endpoint(callLimits(service), pace, listener);
    endpoints.set(`${service} ${region}`, endpoint);
    return endpoint.call(call, send);
  };
  const backlog = (): Backlog => {
    const busy = [...endpoints.values()].filter(({ callsLeft }) => callsLeft > 0);
    return {
      callsLeft: busy.reduce((sum, { callsLeft }) => sum + callsLeft, 0),
      // Endpoints are called at the same time, so the slowest sets the time.
      secondsLeft: Math.round(busy.reduce((most, endpoint) => Math.max(most, endpoint.secondsLeft()), 0)),
    };
  };
  return Object.assign(transport, { backlog });
}

/** The calls that share a rate. Each lane has its own queue, so that a slow operation does not delay the others. */
interface Lane {
  readonly queue: LimitFunction;
  readonly perSecond: number;
  readonly pacer: Pacer;
  isReported?: true;
}

/** One service in one region. */
class Endpoint {
  callsLeft = 0;
  private readonly answered = { calls: 0, seconds: 0 };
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
    this.callsLeft++;
    return lane.queue(async () => {
      const outage = this.outages.of(operation);
      const reply = outage
        ? { error: outage }
        : await lane.pacer.run(() => this.inFlight(() => this.attempt(operation, send)));
      this.callsLeft--;
      return reply;
    });
  }

  /** How long the waiting calls will take: at their rates, or at the speed of the answers so far if that is slower. */
  secondsLeft(): number {
    const { calls, seconds } = this.answered;
    const unpaced = calls > 0 ? (this.callsLeft * (seconds / calls)) / this.limits.concurrency : 0;
    const paced = [...this.lanes.values()].map(
      ({ queue, perSecond }) => (queue.pendingCount + queue.activeCount) / perSecond,
    );
    return Math.max(unpaced, ...paced);
  }

  private async attempt(operation: string, send: () => Promise<object>): Promise<Reply> {
    // An outage may have begun while this call waited for its turn.
    const outage = this.outages.of(operation);
    if (outage) return { error: outage };
    try {
      const start = performance.now();
      const output = await send();
      this.answered.calls++;
      this.answered.seconds += (performance.now() - start) / 1000;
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
    const lane = this.lanes.get(key) ?? {
      queue: pLimit(concurrency),
      perSecond: rate.perSecond,
      pacer: new Pacer(rate),
    };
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
