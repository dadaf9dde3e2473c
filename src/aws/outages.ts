import type { Failure } from "./call";

const lossesUntilDown = 3;
/** How long to stop calling after the latest failed call, in milliseconds. */
const rest = 30_000;

/** A call that failed although it was retried. */
interface Loss {
  readonly failure: Failure;
  readonly at: number;
}

/**
 * Decides when to stop calling one service, so that thousands of queued calls do not each wait out their retries. An
 * operation is down after three failed calls in a row. The whole service is down once three operations have failed with
 * no answer between them. After a rest, calls are sent again: an answer ends the outage, and a failure renews it.
 */
export class Outages {
  private readonly byOperation = new Map<string, { readonly count: number; readonly latest: Loss }>();
  private readonly lostSinceAnswer = new Set<string>();
  private latest: Loss | undefined;

  /** If the operation is down, the failure to report instead of sending the call. */
  of(operation: string): Failure | undefined {
    const own = this.byOperation.get(operation);
    const isServiceDown = this.lostSinceAnswer.size >= lossesUntilDown;
    const losses = [
      own && own.count >= lossesUntilDown ? own.latest : undefined,
      isServiceDown ? this.latest : undefined,
    ];
    return losses.find((loss) => loss && performance.now() - loss.at < rest)?.failure;
  }

  answered(operation: string): void {
    this.byOperation.delete(operation);
    this.lostSinceAnswer.clear();
  }

  lost(operation: string, failure: Failure): void {
    this.latest = { failure, at: performance.now() };
    this.byOperation.set(operation, { count: (this.byOperation.get(operation)?.count ?? 0) + 1, latest: this.latest });
    this.lostSinceAnswer.add(operation);
  }
}
