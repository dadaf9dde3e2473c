import { vpcType } from "../../../generators/layout";
import { fullKindOf, kindOf, plainlyNamedTypes } from "../../../generators/layout/kinds";
import { dependenciesFirst, firstFree, groupBy } from "../../model/collections";
import { globalRegion, type Resource } from "../../model/resource";
import { camelCase } from "../../model/words";
import type { Name } from "../name";
import { hiddenWordsIn } from "../secrets";
import { shared } from "../stacks/environment";
import type { StackContent } from "../stacks/partition";
import { addressOf, draftOf, isNamedAfterParent, piecesOf, type Draft, type Labels } from "./draft";
import { tellApart } from "./namesakes";
import { StackNaming } from "./stack-naming";
import { environmentsOf, StackWords } from "./stack-words";

/**
 * Names the new resources, so that each is legal and unique in its stack, both in Terraform and in TypeScript. Names
 * that a stack has or once had are never given again. Stacks that could be twins are named together, and so alike.
 */
export function nameResources(
  contents: readonly StackContent[],
  addressesIn: (stack: string) => readonly string[],
): Map<Resource, Name> {
  const names = new Map<Resource, Name>(contents.flatMap(({ existing }) => existing.map((one) => [one, one])));
  const peers = groupBy(contents, ({ stack }) =>
    [stack.environment === undefined, stack.environment === shared, stack.region === globalRegion].join(),
  );
  // Few accounts have namesakes that only a free text tells apart, so these are found on demand.
  let hiddenWords: ReadonlySet<string> | undefined;
  const mayBeSecret = (word: string): boolean =>
    (hiddenWords ??= hiddenWordsIn(contents.flatMap(({ existing, added }) => [...existing, ...added]))).has(word);
  for (const twins of peers.values()) {
    if (twins.every(({ added }) => added.length === 0)) continue;
    const environments = environmentsOf(
      new Map(twins.map(({ stack, existing, added }) => [stack, [...existing, ...added]])),
    );
    const namings = twins.map((content) => {
      const { stack } = content;
      return new StackNaming(content, new StackWords(stack, environments.get(stack)), addressesIn(stack.name));
    });
    sharePrefixes(namings);
    new TwinNamer(namings, names, mayBeSecret).nameAll();
  }
  return names;
}

/** A prefix that shows in one stack is dropped also in a twin where it starts fewer of the names. */
function sharePrefixes(namings: readonly StackNaming[]): void {
  const known = new Set(namings.flatMap(({ words, resources }) => words.commonPrefix(resources)));
  if (known.size === 0) return;
  for (const { words, resources } of namings) words.prefixes = new Set(words.commonPrefix(resources, known));
}

class TwinNamer implements Labels {
  private readonly stems = new Map<Resource, string>();
  private readonly namingOf = new Map<Resource, StackNaming>();
  /** The types that hold each address, in any of the stacks. */
  private readonly holders = new Map<string, Set<string>>();

  constructor(
    namings: readonly StackNaming[],
    private readonly names: Map<Resource, Name>,
    readonly mayBeSecret: (word: string) => boolean,
  ) {
    for (const naming of namings) for (const resource of naming.resources) this.namingOf.set(resource, naming);
  }

  stemOf(resource: Resource): string {
    return this.stems.get(resource) ?? this.namingOf.get(resource)?.words.stem(resource.name ?? "") ?? "";
  }

  addressOf(resource: Resource): string | undefined {
    return this.names.get(resource)?.address;
  }

  familyOf(resource: Resource): string | undefined {
    const [address, stem] = [this.addressOf(resource), this.stemOf(resource)];
    // A kind of several words would make the children's names long, and add little.
    return address === `${stem}_${kindOf(resource.type)}` && kindOf(resource.type).includes("_") ? stem : address;
  }

  nameAll(): void {
    for (const [resource, naming] of this.namingOf) {
      const { type, pinnedAddress } = resource;
      if (!pinnedAddress || this.names.has(resource)) continue;
      const address = firstFree(pinnedAddress, "_", (one) => !naming.hasHad(type, one));
      // An address that is no variable gets one with the other resources.
      const name = { address, variable: naming.isFree(type, address) ? camelCase(address) : "" };
      this.names.set(resource, name);
      naming.take(type, name);
    }
    for (const round of this.rounds()) {
      const drafts = round.map(([resource, naming]) => draftOf(resource, naming, this));
      nameAfterUsers(drafts, this);
      showKinds(drafts);
      const groups = [...groupBy(drafts, (draft) => `${draft.resource.type} ${addressOf(draft)}`).values()];
      // Other namesakes are told apart by their VPCs.
      const isOfVpcs = ([first]: Draft[]): boolean => first?.resource.type === vpcType;
      for (const group of [...groups.filter(isOfVpcs), ...groups.filter((one) => !isOfVpcs(one))]) {
        tellApart(group, this);
        for (const { resource, stem } of group) this.stems.set(resource, stem);
        for (const twins of groupBy(group, addressOf).values()) this.give(twins);
      }
    }
  }

  /** The resources in rounds, so that each comes after those that it is named after. */
  private rounds(): [Resource, StackNaming][][] {
    const sources = new Map(
      [...this.namingOf].map(([resource, naming]) => {
        const parent = isNamedAfterParent(resource, naming) ? naming.parentOf(resource) : undefined;
        return [resource, [parent, ...piecesOf(resource, naming)].filter((one) => typeof one === "object")];
      }),
    );
    const depths = new Map<Resource, number>();
    for (const resource of dependenciesFirst(sources.keys(), (one) => sources.get(one) ?? [])) {
      depths.set(resource, Math.max(0, ...(sources.get(resource) ?? []).map((one) => (depths.get(one) ?? 0) + 1)));
    }
    const byDepth = groupBy(this.namingOf, ([resource]) => depths.get(resource) ?? 0);
    return [...byDepth].sort(([a], [b]) => a - b).map(([, round]) => round);
  }

  /** Gives drafts of one type and one address the first form of it that no other type has in any of the stacks. */
  private give(twins: readonly Draft[]): void {
    const given = new Set(twins.map(({ resource }) => this.addressOf(resource)));
    const firstIn = new Map<StackNaming, string>();
    for (const draft of twins) {
      const { resource, naming } = draft;
      const { type, pinnedAddress } = resource;
      const known = this.names.get(resource);
      if (!known?.variable) {
        // Its kind cannot tell it from a namesake of its own type, so that leaves a number.
        const namesake = firstIn.get(naming);
        const forms = namesake ? [namesake] : this.formsOf(draft, given);
        const address = naming.namer.choose(forms, (one) => naming.isFree(type, one));
        const name = { address: known?.address ?? address, variable: camelCase(address) };
        this.names.set(resource, name);
        naming.take(type, name);
      }
      const address = this.addressOf(resource) ?? "";
      const isOwnForm = !pinnedAddress && (!known || address === addressOf(draft));
      if (isOwnForm && !firstIn.has(naming)) firstIn.set(naming, address);
      this.holders.set(address, (this.holders.get(address) ?? new Set<string>()).add(type));
    }
  }

  /** A draft's possible addresses, best first. One that a twin has been `given` is the best. */
  private formsOf(draft: Draft, given: ReadonlySet<string | undefined>): string[] {
    const { type } = draft.resource;
    const withKind = { ...draft, showsKind: true };
    const forms = [draft, withKind, { ...withKind, kind: fullKindOf(type) }].map(addressOf);
    const ofTwins = [addressOf({ ...draft, showsKind: false }), ...forms].filter((one) => given.has(one));
    const unclaimed = forms.filter((one) => [...(this.holders.get(one) ?? [])].every((holder) => holder === type));
    return [...ofTwins, ...(unclaimed.length > 0 ? unclaimed : forms)];
  }
}

/**
 * A name that several types share says its kind. Once a quarter of a type's names do, all of them do, so that siblings
 * stay alike.
 */
function showKinds(drafts: readonly Draft[]): void {
  const rivalsOf = (some: readonly Draft[]): Draft[][] =>
    [...groupBy(some, addressOf).values()].filter(
      (alike) => new Set(alike.map(({ resource }) => resource.type)).size > 1,
    );
  const isNamed = ({ stem, family, showsKind }: Draft): boolean => stem !== "" && !family && !showsKind;
  const rivals = rivalsOf(drafts).flat();
  const byType = groupBy(drafts, ({ resource }) => resource.type);
  const types = new Set(
    [...groupBy(rivals.filter(isNamed), ({ resource }) => resource.type)].flatMap(([type, { length }]) =>
      length * 4 >= (byType.get(type)?.length ?? 0) ? type : [],
    ),
  );
  for (const draft of [...rivals, ...drafts.filter((one) => !one.family && types.has(one.resource.type))]) {
    if (!plainlyNamedTypes.includes(draft.resource.type)) draft.showsKind = true;
  }
  for (const draft of rivalsOf(drafts).flat()) if (draft.showsKind) draft.kind = fullKindOf(draft.resource.type);
}

/** One whose name says nothing, while others of its type have a name, is called after the one resource that uses it. */
function nameAfterUsers(drafts: readonly Draft[], labels: Labels): void {
  const namedTypes = new Set(drafts.filter(({ stem }) => stem).map(({ resource }) => resource.type));
  for (const draft of drafts) {
    const { resource, naming, stem, family } = draft;
    if (stem || family || !namedTypes.has(resource.type) || resource.type === vpcType) continue;
    const [user, ...others] = new Set(naming.usersOf(resource).filter(({ parent }) => !parent));
    if (user && others.length === 0) draft.stem = labels.stemOf(user) || kindOf(user.type);
  }
}
