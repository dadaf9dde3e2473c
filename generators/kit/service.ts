import type { Carrier } from "./carrier";

export interface Rate {
  readonly perSecond: number;
  /** How many calls may go at once before `perSecond` applies. */
  readonly burst: number;
}

/** Per account and region, and under AWS's quotas, since production shares them. docs/faults.md has the sources. */
export interface CallLimits extends Rate {
  readonly concurrency: number;
  /** AWS has a quota for each operation, so the rate applies to each one and not to the whole service. */
  readonly eachOperation?: true;
  /** Operations with a quota of their own. */
  readonly except?: Readonly<Record<string, Rate>>;
}

/** What is known of a whole service. Its `service.ts` exports this as `service`, and imports no SDK client. */
export interface Service {
  /** By the SDK's service id. An API that has none gets modest limits. */
  readonly limits?: Readonly<Record<string, CallLimits>>;
  /** IAM actions that are not named after their operation, by `prefix:Operation`, or by `prefix:*` for every read. */
  readonly actions?: Readonly<Record<string, string>>;
  /** For each name in `--resources`: the generated file that its resources go in, and their rank in that file. */
  readonly topics?: Readonly<Record<string, { readonly topic: string; readonly rank?: number }>>;
  /** By name in `--resources`: why it can no longer be imported. */
  readonly retired?: Readonly<Record<string, string>>;
  /** Places for secrets that several of its types have. */
  readonly carriers?: readonly Carrier[];
}

export function defineService<Known extends Service>(
  service: Known & Record<Exclude<keyof Known, keyof Service>, never>,
): Known {
  return service;
}

export const rate = (perSecond: number, burst: number): Rate => ({ perSecond, burst });

/** For a service whose quotas a scan does not come near. */
export const generous: CallLimits = { concurrency: 16, ...rate(100, 200), eachOperation: true };
