import type { Listener } from "../../model/events";

/** A long scan reports this often, counted in objects. */
const objectsPerEvent = 25;

/** Counts a scan's listings, and what each service has left to read. */
export class Progress {
  private readonly left = new Map<string, number>();
  private listed = 0;
  private read = 0;

  constructor(
    private readonly account: string,
    private readonly listings: number,
    private readonly listener: Listener,
  ) {}

  async ofListing(service: string, work: Promise<void>): Promise<void> {
    await this.during(service, work);
    this.listed++;
    this.report();
  }

  async ofObject(service: string, work: Promise<void>): Promise<void> {
    await this.during(service, work);
    if (++this.read % objectsPerEvent === 0) this.report();
  }

  private async during(service: string, work: Promise<void>): Promise<void> {
    this.left.set(service, (this.left.get(service) ?? 0) + 1);
    await work;
    const left = (this.left.get(service) ?? 1) - 1;
    if (left > 0) this.left.set(service, left);
    else this.left.delete(service);
  }

  private report(): void {
    const services = [...this.left].sort(([, a], [, b]) => b - a).map(([service]) => service);
    const activity = `Reading ${this.account}`;
    this.listener({ kind: "progress", activity, done: this.listed, total: this.listings, services });
  }
}
