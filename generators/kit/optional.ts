import type { Aws } from "./aws";

/** A call that failed without costing any object. */
export interface Shortfall {
  readonly type: string;
  /** What the code lacks because of it, as a clause. */
  readonly effect: string;
  readonly error: unknown;
}

const shortfalls = new WeakMap<Aws, Map<string, Shortfall>>();

/** For a call that only improves a type's code. If it fails, the objects are imported and the ledger gives the effect. */
export async function optional<Reply>(
  aws: Aws,
  call: Promise<Reply>,
  { type, effect }: Omit<Shortfall, "error">,
): Promise<Reply | undefined> {
  try {
    return await call;
  } catch (error) {
    const known = shortfalls.get(aws) ?? new Map<string, Shortfall>();
    shortfalls.set(aws, known.set(`${type} ${effect}`, { type, effect, error }));
    return undefined;
  }
}

export function shortfallsOf(aws: Aws): Shortfall[] {
  return [...(shortfalls.get(aws)?.values() ?? [])];
}
