import type { Failure } from "./call";

const lossesUntilDown = 3;
/** In milliseconds since the latest loss. */
const rest = 30_000;

/** A call that failed although it was retried. */
interface Loss {
  readonly failure: Failure;
  readonly at: number;
}

/**
 * Tells when to stop calling one service, so that thousands of queued calls do not each wait out their retries.
 * An operation is down once it has lost three calls in a row, and the whole service once three operations have each
 * lost one with no answer between. After a rest, calls are sent again: an answer ends the outage, and a loss renews it.
 */
export class Outages {
  private readonly byOperation = new Map<string, { readonly count: number; readonly latest: Loss }>();
  private readonly lostSinceAnswer = new Set<string>();
  private latest: Loss | undefined;

  /** The failure to give a call in place of sending it, if its operation is down. */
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
