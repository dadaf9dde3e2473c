import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";
import type { Rate } from "../../generators/tables/services";

/** Multiplies a rate. With a factor of `Infinity`, no call ever waits. */
export function scaled({ perSecond, burst }: Rate, factor: number): Rate {
  return { perSecond: perSecond * factor, burst: Math.max(1, burst * factor) };
}

/**
 * A token bucket like AWS's own. A call may be delayed on its way and then arrive together with later ones, so its token
 * starts to refill only once it is answered. No delay can then put more calls into any span of time than the rate allows.
 */
export class Pacer {
  private readonly inTurn = pLimit(1);
  private unanswered = 0;
  private spent = { tokens: 0, at: 0 };
  private onAnswer: (() => void) | undefined;

  constructor(private readonly rate: Rate) {}

  /** Makes a call as soon as that keeps within the rate. */
  async run<Result>(call: () => Promise<Result>): Promise<Result> {
    if (this.rate.perSecond === Infinity) return call();
    await this.inTurn(() => this.takeToken());
    try {
      return await call();
    } finally {
      this.unanswered--;
      this.spent = { tokens: this.refilling() + 1, at: performance.now() };
      this.onAnswer?.();
    }
  }

  private async takeToken(): Promise<void> {
    const { burst, perSecond } = this.rate;
    while (this.unanswered + 1 > burst) await new Promise<void>((resolve) => (this.onAnswer = resolve));
    const lacking = this.unanswered + this.refilling() + 1 - burst;
    if (lacking > 0) await sleep(Math.ceil((lacking / perSecond) * 1000));
    this.unanswered++;
  }

  private refilling(): number {
    return Math.max(0, this.spent.tokens - ((performance.now() - this.spent.at) / 1000) * this.rate.perSecond);
  }
}
