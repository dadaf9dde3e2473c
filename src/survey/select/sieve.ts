import type { Generator } from "../../../generators/kit";
import { vpcAnchors } from "../../../generators/layout";
import { alsoListedAs } from "../../../generators/tables/named-types";
import { lastingId } from "../../../generators/tables/revisions";
import { typeFacts } from "../../../generators/tables/types.generated";
import { groupBy } from "../../model/collections";
import type { NamedObject } from "../../model/named";
import { globalRegion, lastingKey, typeOfListing, type Sighting } from "../../model/resource";
import { namedIn, type Scope } from "../scope";
import { namedFinder } from "./by-name";
import { earlyConditions, mayHaveTags, type EarlyCondition, type Known, type Under } from "./early-conditions";
import { mismatches } from "./mismatches";

/** What the selection makes of an object, from what is known so far. Its children are judged by this too. */
export interface Prospect extends Pick<Known, "tags">, Pick<Sighting, "vpcId"> {
  /** The conditions that it is sure to fail. */
  readonly failed: readonly EarlyCondition[];
  /** It or an ancestor is named, or is in the project, so no condition applies. */
  readonly isKept: boolean;
}

/** What the scan knows of an object. The tags are its own, if they are known. */
type Seen = Omit<Known, "tags"> & { readonly hasTags: boolean };

interface Subject {
  readonly scope: Scope;
  /** All that the scan runs. */
  readonly generators: readonly Generator[];
  /** The types that are selected whole, and those with their ancestors. */
  readonly types: { readonly selected: ReadonlySet<string>; readonly lineage: ReadonlySet<string> };
  /** The lasting keys of the project's resources. */
  readonly held: ReadonlySet<string>;
}

/** The types that a named object may be listed as. */
function typesOf({ type }: NamedObject): string[] {
  return [type, ...(alsoListedAs[type] ?? [])];
}

/** Tells a scan what it need not read, because the selection is sure to leave it out. */
export class Sieve {
  private readonly conditions: readonly EarlyCondition[];
  private readonly children: Map<Generator, { child: Generator }[]>;
  private readonly named: readonly NamedObject[];
  private readonly namedIds: ReadonlySet<string>;
  private readonly held: readonly string[];
  /** The types of the named and the held objects. */
  private readonly soughtTypes: ReadonlySet<string>;
  /** The types of which nothing is passed over. */
  private readonly whole = new Set<string>();
  /** The types of which something was. */
  private readonly sifted = new Set<string>();
  /** Those of them that were not even listed somewhere. */
  private readonly unlisted = new Set<string>();

  /** Any object may be a dependency, and what the provider reads may differ from what a generator did. */
  static for(subject: Subject): Sieve | undefined {
    const { withDependencies, readWith } = subject.scope.selection;
    if (withDependencies === true || readWith === "provider") return undefined;
    const isNarrow = subject.generators.some(({ type }) => !subject.types.selected.has(type));
    return isNarrow || earlyConditions(subject.scope).length > 0 ? new Sieve(subject) : undefined;
  }

  private constructor(private readonly subject: Subject) {
    const { scope, generators, types, held } = subject;
    const { account, regions } = scope.connection;
    this.conditions = earlyConditions(scope);
    const families = generators.flatMap((child) => (child.parents ?? []).map((parent) => ({ parent, child })));
    this.children = groupBy(families, ({ parent }) => parent);
    this.named = namedIn(scope);
    this.namedIds = new Set(
      this.named.flatMap((one) => typesOf(one).map((type) => `${type} ${lastingId(type, one.importId)}`)),
    );
    const places = [...regions, globalRegion].map((region) => `${account.id}/${region}/`);
    this.held = [...held].filter(
      (key) => types.selected.has(typeOfListing(key)) && places.some((place) => key.startsWith(place)),
    );
    this.soughtTypes = new Set([...this.held.map(typeOfListing), ...this.named.flatMap(typesOf)]);
  }

  /** Whether objects of a selected type may exist that were not seen. */
  get hasUnlisted(): boolean {
    return [...this.unlisted].some((type) => this.subject.types.selected.has(type));
  }

  /** Whether a type's objects are to be listed, at the top or under this parent. */
  lists(generator: Generator, parent?: Prospect): boolean {
    // The code refers to objects of the full types, and their names show which values are no secrets.
    const isNeeded = parent
      ? parent.isKept
      : Boolean(generator.config) || this.soughtTypes.has(generator.type) || this.isReferredTo(generator);
    if (isNeeded || this.mayYield(generator, parent?.failed ?? this.conditions, parent)) return true;
    this.passOver(generator);
    return false;
  }

  judge(generator: Generator, seen: Seen, parent?: Prospect): Prospect {
    const { sighting } = seen;
    const { type, importId, vpcId } = sighting;
    const { held, types, scope } = this.subject;
    const hasTags = seen.hasTags || !mayHaveTags(generator, scope.catalog);
    const above = parent ? parent.tags : new Map<string, string>();
    const tags = hasTags && above ? new Map([...above, ...sighting.tags]) : undefined;
    const isKept =
      parent?.isKept === true ||
      this.whole.has(type) ||
      this.namedIds.has(`${type} ${lastingId(type, importId)}`) ||
      (types.lineage.has(type) && held.has(lastingKey(sighting)));
    const fails = (condition: EarlyCondition): boolean => {
      const isAlone = parent?.failed.includes(condition) ?? true;
      return (isAlone && condition.rulesOut(generator, parent)) || condition.fails({ ...seen, tags }, isAlone);
    };
    const failed = isKept ? [] : this.conditions.filter(fails);
    return { tags, vpcId, isKept, failed };
  }

  /** Why an object need not be read, if neither it nor a descendant can be taken. */
  whyUnread(generator: Generator, prospect: Prospect): string | undefined {
    const { failed, isKept } = prospect;
    const isTaken = failed.length === 0 && this.subject.types.selected.has(generator.type);
    // Unless its listing identifies it, the references to it need its details.
    if (isKept || isTaken || (this.isReferredTo(generator) && !generator.glimpse)) return undefined;
    if (this.childrenOf(generator).some((child) => this.mayYield(child, failed, prospect))) return undefined;
    this.sifted.add(generator.type);
    for (const child of this.childrenOf(generator)) this.passOver(child);
    return failed[0]?.reason ?? mismatches.type;
  }

  /** Why an object that has been read, or is for the provider to read, is left out. */
  whyLeftOut({ type }: Generator, { failed: [first] }: Prospect): string | undefined {
    if (first) this.sifted.add(type);
    return first?.reason;
  }

  /**
   * An object that is named, or that the project holds, may be among those that were passed over. If one was not found,
   * its type is no longer sifted. Says whether the scan must then run again.
   */
  widen(sightings: readonly Sighting[]): boolean {
    const seen = new Set(this.held.length > 0 ? sightings.map(lastingKey) : []);
    const find = namedFinder(this.named.length > 0 ? sightings : []);
    const isFound = (named: NamedObject): boolean =>
      find(named).some(({ type, importId }) => lastingId(type, importId) === lastingId(type, named.importId));
    const missing = [
      ...this.held.filter((key) => !seen.has(key)).map(typeOfListing),
      ...this.named.flatMap((named) => (isFound(named) ? [] : typesOf(named))),
    ].filter((type) => this.sifted.has(type) && !this.whole.has(type));
    if (missing.length === 0) return false;
    for (const type of missing) this.whole.add(type);
    this.sifted.clear();
    this.unlisted.clear();
    return true;
  }

  /** Whether a listing may give something that is taken, itself or further down. */
  private mayYield(generator: Generator, failedAbove: readonly EarlyCondition[], under: Under): boolean {
    const failed = failedAbove.filter((condition) => condition.rulesOut(generator, under));
    return (
      this.whole.has(generator.type) ||
      (failed.length === 0 && this.subject.types.selected.has(generator.type)) ||
      this.childrenOf(generator).some((child) => this.mayYield(child, failed, under ?? {}))
    );
  }

  private isReferredTo({ type }: Generator): boolean {
    const isAnchor = this.subject.scope.selection.vpcs !== undefined && vpcAnchors.includes(type);
    return isAnchor || typeFacts[type]?.lookup !== undefined;
  }

  private childrenOf(generator: Generator): Generator[] {
    return (this.children.get(generator) ?? []).map(({ child }) => child);
  }

  private passOver(generator: Generator): void {
    this.sifted.add(generator.type);
    this.unlisted.add(generator.type);
    for (const child of this.childrenOf(generator)) this.passOver(child);
  }
}
