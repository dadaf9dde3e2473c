import type { Generator } from "../../../generators/kit";
import { CallError } from "../../aws/call";
import { groupBy } from "../../model/collections";
import type { Verdict } from "../../model/resource";

/** Fewer services than this are denied one by one, and not with their region. */
const leastDenied = 3;
const mostNamed = 12;

/** Policies name a service by the prefix of its IAM actions. */
function prefixOf({ permissions, service }: Generator): string {
  return permissions[0]?.split(":")[0] ?? service;
}

export function isDeniedByOrganization(error: unknown): boolean {
  return error instanceof CallError && error.policy === "service control policy";
}

const isDenied = (error: unknown): boolean => error instanceof CallError && error.denied;
const hasAnswered = (error: unknown): boolean => error === undefined;

/**
 * Finds out with few calls whether a service control policy closes a region. Such a policy may leave any service open,
 * so each one is asked: its full types are listed, or else one of its others. These are the scouts. The service's other
 * types wait for them, and are not listed if they were all denied in a region where most services were.
 */
export class RegionGate {
  private readonly scouts: Map<string, Generator[]>;
  /** For each scout, the error that its listing met, or `undefined`. */
  private readonly outcomes = new Map<Generator, Promise<unknown>>();
  private readonly report = new Map<Generator, (error: unknown) => void>();
  private closure?: Promise<Verdict | undefined>;

  constructor(
    roots: readonly Generator[],
    private readonly region: string,
  ) {
    const asking = roots.filter(({ row }) => row?.regions?.includes(region) ?? true);
    this.scouts = new Map(
      [...groupBy(asking, prefixOf)].map(([prefix, all]) => {
        const full = all.filter(({ config }) => config);
        return [prefix, full.length > 0 ? full : all.slice(0, 1)];
      }),
    );
    for (const scout of [...this.scouts.values()].flat())
      this.outcomes.set(scout, new Promise((resolve) => this.report.set(scout, resolve)));
  }

  /** Every root that was admitted must say how its listing ended. */
  listed(root: Generator, error?: unknown): void {
    this.report.get(root)?.(error);
  }

  async admits(root: Generator): Promise<boolean> {
    return this.outcomes.has(root) || !(await this.closes(root));
  }

  /** Whether the region's one entry in the ledger stands for this listing's failure. */
  async explains(root: Generator, error: unknown): Promise<boolean> {
    if (isDeniedByOrganization(error)) return (await this.verdict()) !== undefined;
    // Some services do not say which policy denied a call.
    return isDenied(error) && this.closes(root);
  }

  /** Why the region was not read, if it is closed. */
  verdict(): Promise<Verdict | undefined> {
    return (this.closure ??= this.judge());
  }

  private outcomesOf(scouts: readonly Generator[]): Promise<unknown>[] {
    return scouts.flatMap((scout) => this.outcomes.get(scout) ?? []);
  }

  /** In an open region this waits only for the service's quickest scout. */
  private async closes(root: Generator): Promise<boolean> {
    const outcomes = this.outcomesOf(this.scouts.get(prefixOf(root)) ?? []);
    const allDenied = Promise.all(outcomes).then((errors) => errors.length > 0 && errors.every(isDenied));
    const firstOpen = outcomes.map(async (outcome) => isDenied(await outcome) && allDenied);
    return (await Promise.race([allDenied, ...firstOpen])) && (await this.verdict()) !== undefined;
  }

  private async judge(): Promise<Verdict | undefined> {
    const services = await Promise.all(
      [...this.scouts].map(async ([prefix, scouts]) => ({
        prefix,
        errors: await Promise.all(this.outcomesOf(scouts)),
      })),
    );
    const denied = services.filter(({ errors }) => errors.some(isDeniedByOrganization));
    const open = services.filter(({ errors }) => errors.some(hasAnswered)).map(({ prefix }) => prefix);
    if (denied.length < leastDenied || denied.length <= open.length) return undefined;
    const named = open.length > mostNamed ? `${open.length} services` : open.sort().join(", ");
    const rest = open.length > 0 ? `, except for calls to ${named}, which were made` : "";
    const remedy = `Leave ${this.region} out of --regions, or ask the organization's administrator`;
    return {
      kind: "failed",
      code: "denied",
      reason: `denied: a service control policy closes this region${rest}. ${remedy}`,
    };
  }
}
