import { meansMissing, type Aws } from "./aws";

/** For each account and region: what the code lacks, as a clause, and the error that caused it. */
const shortfalls = new WeakMap<Aws, Map<string, unknown>>();

/** For a call that only improves the code. If it fails, the objects are imported and the ledger gives the effect. */
export async function optional<Reply>(aws: Aws, call: Promise<Reply>, effect: string): Promise<Reply | undefined> {
  try {
    return await call;
  } catch (error) {
    // The object being read has been deleted.
    if (error instanceof Error && meansMissing(error)) throw error;
    const place = aws.live ?? aws;
    shortfalls.set(place, (shortfalls.get(place) ?? new Map<string, unknown>()).set(effect, error));
    return undefined;
  }
}

export function shortfallsOf(aws: Aws): { effect: string; error: unknown }[] {
  return [...(shortfalls.get(aws) ?? [])].map(([effect, error]) => ({ effect, error }));
}
