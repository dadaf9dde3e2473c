import type { Failure } from "./call";

const patience = 3;

/**
 * An operation is down once it has lost three calls in a row, and the whole service once three operations have lost one
 * with no answer between. Otherwise thousands of queued calls would each wait out their retries.
 */
export class Outages {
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
