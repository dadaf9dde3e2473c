import { setImmediate as nextTurn } from "node:timers/promises";
import { unsupported, type Aws, type Generator } from "../../../generators/kit";
import { globalHome } from "../../../generators/regions";
import { CallError, verdictOf } from "../../aws/call";
import type { Connection } from "../../aws/connect";
import { groupBy } from "../../model/collections";
import type { Listener } from "../../model/events";
import type { Inventory } from "../../model/inventory";
import { everyType, ledgerEntry, wholeListing, type LedgerEntry } from "../../model/ledger";
import { globalRegion, inherited, keyOf, listingOf, type Verdict, type Sighting } from "../../model/resource";
import { hasArgumentOf, type Catalog } from "../../model/schema";
import type { Scope } from "../scope";
import type { Prospect, Sieve } from "../select/sieve";
import { crashVerdict } from "./absent-fields";
import { RegionGate } from "./closed-regions";
import { describe } from "./describe";
import { lackShownBy, notOffered, notOfferedVerdict } from "./not-offered";
import { Progress } from "./progress";
import { optionalCall, shortfallEntries } from "./shortfalls";
import { siftDescribed, siftListed } from "./sift";
import { slowestFirst } from "./start-order";

interface Parent {
  readonly sighting: Sighting;
  readonly data: unknown;
  readonly prospect: Prospect | undefined;
}

/** A listing that failed. What that means is known only when the scan is over. */
interface Miss {
  readonly generator: Generator;
  readonly region: string;
  readonly parent: Sighting | undefined;
  readonly error: unknown;
}

const childrenOf = `${wholeListing} of `;

/** It stands for the children that could not be listed for one parent, and is no object. */
export function isMissedListing({ importId }: Sighting): boolean {
  return importId.startsWith(childrenOf);
}

/** The generators with all of their ancestors, which have to run first. */
export function withAncestors(generators: readonly Generator[]): Generator[] {
  return [...new Set(generators.flatMap((generator) => [...withAncestors(generator.parents ?? []), generator]))];
}

function rootOf(generator: Generator): Generator {
  const [parent] = generator.parents ?? [];
  return parent ? rootOf(parent) : generator;
}

/** Runs generators over one account. A failure costs the object or the listing that it struck, and nothing else. */
export class AccountScan {
  /** From each code package's path in the project to where AWS serves it. */
  readonly archives = new Map<string, string | undefined>();
  private readonly connection: Connection;
  private readonly catalog: Catalog;
  private readonly generators: Generator[];
  private readonly children: Map<Generator, { child: Generator }[]>;
  private readonly ports = new Map<string, Aws>();
  private readonly detailPorts = new Map<string, Aws>();
  private readonly sightings = new Map<string, Sighting>();
  private readonly failures: LedgerEntry[] = [];
  private readonly misses: Miss[] = [];
  private readonly gates = new Map<string, RegionGate>();
  /** The listings that are not whole, as a type and a region. */
  private readonly incomplete = new Set<string>();
  /** The types that the selection has no need to list. */
  private unlisted = new Set<Generator>();
  private progress?: Progress;

  constructor(
    { connection, catalog }: Pick<Scope, "connection" | "catalog">,
    generators: readonly Generator[],
    private readonly listener: Listener,
    private readonly sieve?: Sieve,
  ) {
    this.connection = connection;
    this.catalog = catalog;
    this.generators = withAncestors(generators);
    const families = this.generators.flatMap((child) => (child.parents ?? []).map((parent) => ({ parent, child })));
    this.children = groupBy(families, ({ parent }) => parent);
  }

  /** The same object each time, since generators cache their shared listings by it. */
  port(region: string): Aws {
    const { account, session } = this.connection;
    const home = region === globalRegion ? globalHome(account.partition) : region;
    const port = this.ports.get(home) ?? session.port(account.id, account.partition, home);
    this.ports.set(home, port);
    return port;
  }

  private detailPort(region: string): Aws {
    const port = this.detailPorts.get(region) ?? this.connection.session.resumablePort(this.port(region));
    this.detailPorts.set(region, port);
    return port;
  }

  /** The result waits for the connection's `otherCalls` too, since they help to show whether the network is sound. */
  async run(otherCalls?: Promise<unknown>): Promise<Inventory> {
    // The session makes each call once, so a further pass asks only for what the earlier ones passed over.
    do await this.listAll();
    while (this.sieve?.widen([...this.sightings.values()]));
    await otherCalls;
    return this.inventory();
  }

  private async listAll(): Promise<void> {
    const { regions } = this.connection;
    this.sightings.clear();
    this.incomplete.clear();
    this.failures.length = this.misses.length = 0;
    const parentless = this.generators.filter((generator) => !generator.parents);
    this.unlisted = new Set(parentless.filter((root) => this.sieve?.lists(root) === false));
    const wanted = parentless.filter((root) => !this.unlisted.has(root));
    const regional = wanted.filter(({ scope }) => !scope);
    for (const region of regions) this.gates.set(region, new RegionGate(regional, region));
    const roots = slowestFirst(wanted, this.generators).flatMap((root) =>
      (root.scope ? [globalRegion] : regions).map((region) => ({ root, region })),
    );
    const progress = (this.progress = new Progress(this.connection, roots.length, this.listener));
    // Starting them all at once would keep the first replies waiting until the last request had been made.
    let turn = Promise.resolve();
    const listings = roots.map(({ root, region }) => {
      turn = turn.then(() => nextTurn());
      return progress.ofListing(
        root.service,
        turn.then(() => this.list(root, region)),
      );
    });
    await progress.ofScan(Promise.all(listings));
  }

  private async inventory(): Promise<Inventory> {
    const { unreachable, session } = this.connection;
    const lacks: { region: string; lack: string }[] = [];
    for (const miss of this.misses) {
      const lack = lackShownBy(miss.error, miss.generator, session.endpoints);
      if (lack) lacks.push({ region: miss.region, lack });
      else await this.report(miss);
    }
    for (const [region, all] of groupBy(lacks, ({ region }) => region))
      this.fail(region, notOffered, notOfferedVerdict(all.map(({ lack }) => lack)));
    for (const [region, gate] of this.gates) {
      const closed = await gate.verdict();
      if (closed) this.fail(region, everyType, closed);
      this.failures.push(...shortfallEntries(this.port(region)));
    }
    for (const [region, reason] of Object.entries(unreachable))
      this.fail(region, everyType, { kind: "failed", code: "unreachable", reason });
    return { sightings: [...this.sightings.values()], ledger: this.failures, listings: this.listings() };
  }

  private async report({ generator, region, parent, error }: Miss): Promise<void> {
    if (parent) {
      // As a child of its parent, the failure counts only if the parent is imported.
      const id = `${childrenOf}${parent.type} ${parent.importId}`;
      const missed = { ...this.bare(generator, id, region, parent), verdict: objectVerdict(error) };
      this.sightings.set(keyOf(missed), missed);
    } else if (!(await this.gates.get(region)?.explains(generator, error))) {
      this.fail(region, generator.type, verdictOf(error));
    }
  }

  private async list(generator: Generator, region: string, parent?: Parent): Promise<void> {
    const gate = parent ? undefined : this.gates.get(region);
    if (gate && !(await gate.admits(generator))) return this.leaveIncomplete(generator, region);
    if (parent && this.sieve?.lists(generator, parent.prospect) === false)
      return this.leaveIncomplete(generator, region);
    let items: readonly unknown[];
    try {
      items = (await generator.list(parent ? this.detailPort(region) : this.port(region), parent?.data)) ?? [];
      gate?.listed(generator);
    } catch (error) {
      gate?.listed(generator, error);
      this.misses.push({ generator, region, parent: parent?.sighting, error });
      return this.leaveIncomplete(generator, region);
    }
    const visits = items.map((listed) => this.visit(generator, listed, region, parent));
    // Waiting on every child too would cost memory, and a parent lasts as long as its children do.
    await Promise.all(
      parent ? visits : visits.map((visit) => this.progress?.ofObject(generator.service, visit) ?? visit),
    );
  }

  private async visit(generator: Generator, listed: unknown, listedIn: string, parent?: Parent): Promise<void> {
    let importId: string | undefined;
    try {
      importId = generator.importId(listed, this.port(listedIn));
      if (!importId) throw new Error("AWS listed an object without its id");
    } catch (error) {
      this.leaveIncomplete(generator, listedIn);
      return this.fail(listedIn, generator.type, verdictOf(error));
    }

    let sighting = this.bare(generator, importId, listedIn, parent?.sighting);
    let read: Omit<Parent, "sighting"> | undefined;
    try {
      if (generator.home) sighting = { ...sighting, region: await generator.home(listed, this.port(listedIn)) };
      const aws = this.detailPort(sighting.region);
      if (generator.traits) sighting = { ...sighting, traits: generator.traits(listed, aws) };
      const verdict = await this.judge(generator, listed, sighting.region, parent?.sighting);
      sighting = { ...sighting, verdict };
      const isOpen = !verdict || mayBeImported(verdict);
      const sifting = this.sieve && { sieve: this.sieve, generator, parent: parent?.prospect };
      const unread = isOpen && sifting && siftListed(sifting, sighting, listed, aws);
      if (unread) {
        sighting = unread;
        for (const { child } of this.children.get(generator) ?? []) this.leaveIncomplete(child, sighting.region);
      } else if (isOpen || (!generator.read && verdict.kind !== "unselected")) {
        const data = generator.read ? await generator.read(listed, aws) : listed;
        sighting = describe(generator, data, sighting, aws, (path, url) => this.archives.set(path, url));
        // An object that is someone else's, or gone, keeps that verdict.
        const crash = isOpen && crashVerdict(generator, data, this.catalog);
        if (crash) sighting = { ...sighting, verdict: crash };
        const sifted = sifting && siftDescribed(sifting, sighting);
        sighting = sifted?.sighting ?? sighting;
        read = { data, prospect: sifted?.prospect };
      }
    } catch (error) {
      const settled = sighting.verdict && !mayBeImported(sighting.verdict);
      if (!settled) sighting = { ...sighting, verdict: objectVerdict(error) };
    }

    // A listing may repeat an object across pages.
    if (this.sightings.has(keyOf(sighting))) return;
    this.sightings.set(keyOf(sighting), sighting);
    const children = this.children.get(generator);
    if (sighting.verdict?.kind === "failed" || sighting.verdict?.kind === "not-recorded") {
      // Its grandchildren were not listed either, and nothing ties them to it, so they must not be taken for gone.
      const grandchildren = (children ?? []).flatMap(({ child }) => this.children.get(child) ?? []);
      for (const { child } of grandchildren) this.leaveIncomplete(child, sighting.region);
    }
    if (!read || !children) return;
    const asParent = { sighting, ...read };
    await Promise.all(children.map(({ child }) => this.list(child, sighting.region, asParent)));
  }

  private bare({ type, service }: Generator, importId: string, region: string, parent?: Sighting): Sighting {
    const account = this.connection.account.id;
    const family = { parent: parent && keyOf(parent), vpcId: parent?.vpcId };
    return { account, region, type, catalog: this.catalog, importId, service, ...family, exposes: {}, tags: new Map() };
  }

  private async judge(
    generator: Generator,
    listed: unknown,
    region: string,
    parent?: Sighting,
  ): Promise<Verdict | undefined> {
    if (region !== globalRegion && !this.connection.regions.includes(region)) {
      return { kind: "unselected", reason: `it lives in ${region}; add that region to --regions` };
    }
    if (parent?.verdict && !mayBeImported(parent.verdict)) return inherited(parent, parent.verdict);
    const has = hasArgumentOf({ type: generator.type, catalog: this.catalog });
    const own = await generator.owner?.(listed, this.detailPort(region), has);
    if (own || !generator.unimportable) return own;
    const isImportable = generator.config && this.catalog.schemaOf(generator.type).importable;
    return isImportable ? undefined : unsupported(generator.unimportable);
  }

  private leaveIncomplete({ type }: Generator, region: string): void {
    this.incomplete.add(`${type} ${region}`);
  }

  private fail(region: string, type: string, verdict: Verdict): void {
    this.failures.push(
      ledgerEntry({ account: this.connection.account.id, region, type, importId: wholeListing }, verdict),
    );
  }

  private listings(): Map<string, boolean> {
    const { account, regions } = this.connection;
    const listings = new Map(
      regions.map((region) => [listingOf({ account: account.id, region, type: everyType }), true]),
    );
    for (const region of [...regions, globalRegion])
      for (const type of [notOffered, optionalCall])
        listings.set(listingOf({ account: account.id, region, type }), true);
    for (const generator of this.generators) {
      const root = rootOf(generator);
      if (this.unlisted.has(root)) continue;
      const line = withAncestors([generator]);
      for (const region of root.scope && !root.home ? [globalRegion] : regions) {
        const listing = listingOf({ account: account.id, region, type: generator.type });
        const whole = line.every(({ type }) =>
          [region, globalRegion].every((at) => !this.incomplete.has(`${type} ${at}`)),
        );
        listings.set(listing, whole && listings.get(listing) !== false);
      }
    }
    return listings;
  }
}

/** A flag can overrule these verdicts, so the object is read all the same and a snapshot serves either choice. */
function mayBeImported({ kind }: Verdict): boolean {
  return kind === "default" || kind === "secret";
}

function objectVerdict(error: unknown): Verdict {
  return error instanceof CallError && error.missing
    ? { kind: "deleted", reason: `it was deleted during the scan (${error.action} answered ${error.name})` }
    : verdictOf(error);
}
