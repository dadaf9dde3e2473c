import type { Connection } from "../../aws/connect";
import type { Listener } from "../../model/events";

/** A scan reports at least this often, in milliseconds. */
const reportInterval = 1000;

/** It also reports when a listing is done, but no more often than this. */
const shortestInterval = 50;

/** Counts a scan's listings, and what each service has left to read. */
export class Progress {
  private readonly left = new Map<string, number>();
  private listed = 0;
  private reportedAt = -Infinity;

  constructor(
    private readonly connection: Connection,
    private readonly listings: number,
    private readonly listener: Listener,
  ) {}

  async ofScan(work: Promise<unknown>): Promise<void> {
    const timer = setInterval(() => this.report(), reportInterval).unref();
    await work.finally(() => clearInterval(timer));
  }

  async ofListing(service: string, work: Promise<void>): Promise<void> {
    await this.ofObject(service, work);
    this.listed++;
    if (this.listed === this.listings || performance.now() - this.reportedAt >= shortestInterval) this.report();
  }

  async ofObject(service: string, work: Promise<void>): Promise<void> {
    this.left.set(service, (this.left.get(service) ?? 0) + 1);
    await work;
    const left = (this.left.get(service) ?? 1) - 1;
    if (left > 0) this.left.set(service, left);
    else this.left.delete(service);
  }

  private report(): void {
    this.reportedAt = performance.now();
    const { account, backlog } = this.connection;
    const services = [...this.left].sort(([, a], [, b]) => b - a).map(([service]) => service);
    const counts = { done: this.listed, total: this.listings };
    this.listener({ kind: "progress", activity: `Reading ${account.id}`, ...counts, services, ...backlog?.() });
  }
}
