import type { RetryErrorInfo, RetryStrategyV2, RetryToken } from "@smithy/types";
import { failureOf } from "./call";

const mostAttempts = 12;
/** A lower limit for errors that retrying seldom cures: each timeout takes long, and a missing host stays missing. */
const mostFutileAttempts = 4;
const futile = new Set(["TimeoutError", "ETIMEDOUT", "ENOTFOUND", "ProxyFoundNoHost", "ProxyUnreachable"]);

/** In milliseconds. Each wait is random, below a ceiling that doubles from `first` to `most`. */
const backoffs: Partial<Record<RetryErrorInfo["errorType"], { first: number; most: number }>> = {
  THROTTLING: { first: 200, most: 5000 },
  TRANSIENT: { first: 50, most: 2000 },
};

const givenUp = new WeakSet<object>();

/** Whether the error was retried until the attempts ran out. */
export function outlastedRetries(error: unknown): boolean {
  return error instanceof Error && givenUp.has(error);
}

/**
 * The SDK's own strategy has a quota that a long scan of a flaky service drains, after which nothing is retried.
 * This one has none: the transport stops calling a service that keeps failing.
 */
export function retryStrategy(attempts = mostAttempts): RetryStrategyV2 {
  const futileAttempts = new WeakMap<RetryToken, number>();
  return {
    acquireInitialRetryToken: () => Promise.resolve(token(0, 0)),
    refreshRetryTokenForRetry(last, { errorType, error }) {
      const backoff = backoffs[errorType];
      if (!backoff) return Promise.reject(new Error("Not worth retrying"));
      const retries = last.getRetryCount();
      const wasted = (futileAttempts.get(last) ?? 0) + Number(isFutile(error));
      if (retries + 1 >= attempts || wasted >= mostFutileAttempts) {
        if (error) givenUp.add(error);
        return Promise.reject(new Error("Out of attempts"));
      }
      const next = token(retries + 1, Math.random() * Math.min(backoff.most, backoff.first * 2 ** retries));
      futileAttempts.set(next, wasted);
      return Promise.resolve(next);
    },
    recordSuccess: () => undefined,
  };
}

function isFutile(error: unknown): boolean {
  return futile.has(failureOf(error).name);
}

function token(retries: number, delay: number): RetryToken {
  return { getRetryCount: () => retries, getRetryDelay: () => delay };
}
