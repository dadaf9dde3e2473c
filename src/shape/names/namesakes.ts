import { descriptionArgument, rangeArgument, tellingArguments, zoneArgument } from "../../../generators/layout/kinds";
import { groupBy } from "../../model/collections";
import type { Resource } from "../../model/resource";
import { schemaOf } from "../../model/schema";
import { tagsOf } from "../../model/tags";
import { member } from "../../model/value";
import { slug, wordsOf } from "../../model/words";
import { nameLooksSecret } from "../secrets";
import { idWords, words, type Draft, type Labels } from "./draft";
import { withoutMadeUpParts } from "./made-up";

/** Something that may tell namesakes apart. Of its terms, those that all of them have are left out. */
type Trait = (draft: Draft, labels: Labels) => readonly string[];

/** How many terms, and how many characters, one trait may add to a name. */
const maxDetail = { terms: 3, length: 32 };

function textOf({ config }: Resource, argument: string): string {
  const value = member(config, argument);
  return typeof value === "string" || typeof value === "number" ? String(value) : "";
}

const termsIn = ({ naming }: Draft, text: string): string[] => naming.words.stem(text).split("_");
const named = (others: readonly Resource[], labels: Labels): string[] =>
  others.flatMap((one) => labels.addressOf(one) ?? labels.stemOf(one)).sort();

const argument =
  (name: string): Trait =>
  (draft) =>
    termsIn(draft, textOf(draft.resource, name));

/** The words of a text that the user wrote, without those that may be part of a secret. */
function harmlessTermsIn(draft: Draft, text: string, labels: Labels): string[] {
  const harmless = new Set(wordsOf(text).filter((word) => !labels.mayBeSecret(word)));
  return termsIn(draft, text).filter((term) => harmless.has(term));
}

/** The arguments whose values cannot be secrets. */
function plainSettingsOf(resource: Resource): string[] {
  const schema = schemaOf(resource).arguments;
  return Object.keys(resource.config.fields).filter((name) => {
    const { enum: members, kind, sensitive } = schema[name] ?? {};
    return members !== undefined || (kind === "number" && !sensitive && !nameLooksSecret(name));
  });
}

/** Twins usually number their subnets alike, within VPCs whose ranges differ. */
const range: Trait = ({ resource, naming }) => {
  const text = textOf(resource, rangeArgument);
  const isInTwin = naming.stack.environment && naming.holderOf(resource.vpcId) !== resource && resource.vpcId;
  return [wordsOf(isInTwin ? text.replace(/^\d+\.\d+\./, "") : text).join("_")];
};

/** Best first. */
const traits: readonly Trait[] = [
  ({ resource, naming }, labels) => {
    const parent = naming.parentOf(resource);
    return parent ? [labels.stemOf(parent)] : [];
  },
  ({ resource, naming }, labels) => {
    const vpc = naming.holderOf(resource.vpcId);
    return vpc && vpc !== resource ? [labels.stemOf(vpc)] : [];
  },
  argument(zoneArgument),
  // The words that the stem left out.
  ({ resource }) => wordsOf(withoutMadeUpParts(resource.name ?? "")),
  ...tellingArguments.map(argument),
  (draft, labels) => harmlessTermsIn(draft, textOf(draft.resource, descriptionArgument), labels),
  range,
  ({ resource, naming }, labels) => named(naming.targetsOf(resource), labels),
  ({ resource, naming }, labels) => named(naming.usersOf(resource), labels),
  (draft, labels) =>
    [...tagsOf(draft.resource.config).values()].flatMap((value) => harmlessTermsIn(draft, value, labels)),
  (draft) => termsIn(draft, draft.resource.suffix ?? idWords(draft.resource.importId)),
  (draft) => plainSettingsOf(draft.resource).map((name) => draft.naming.words.stem(textOf(draft.resource, name))),
];

/**
 * Adds to the stems of drafts that would have one address whatever tells those of one stack apart. A twin that has no
 * namesake in its own stack gets the same words as its counterpart that has.
 */
export function tellApart(drafts: readonly Draft[], labels: Labels, from = 0): void {
  const clashes = [...groupBy(drafts, ({ naming }) => naming).values()].filter(({ length }) => length > 1);
  if (clashes.length === 0) return;
  const clashing = clashes.flat();
  for (const [n, trait] of traits.entries()) {
    if (n < from) continue;
    const terms = new Map(drafts.map((draft) => [draft, [...new Set(trait(draft, labels))].filter(Boolean)]));
    const common = new Set(
      clashes.flatMap((rivals) => {
        const holders = groupBy(
          rivals.flatMap((one) => terms.get(one) ?? []),
          (term) => term,
        );
        return [...holders].flatMap(([term, { length }]) => (length === rivals.length ? term : []));
      }),
    );
    const details = new Map(
      drafts.map((draft) => {
        const own = (terms.get(draft) ?? []).filter((term) => !common.has(term));
        return [draft, slug(words(...own.slice(0, maxDetail.terms)), maxDetail.length)];
      }),
    );
    if (clashes.every((rivals) => new Set(rivals.map((one) => details.get(one))).size === 1)) continue;

    const telling = new Set(clashing.map((one) => details.get(one)));
    for (const [detail, alike] of groupBy(drafts, (one) => (telling.has(details.get(one)) ? details.get(one) : ""))) {
      for (const draft of alike) draft.stem = words(draft.stem, detail);
      tellApart(alike, labels, n + 1);
    }
    return;
  }
}
