import { placeOf, type Placed, type Project } from "../../model/project";
import type { Identity } from "../../model/resource";
import type { SecretRecord } from "../../model/secret-record";
import { secretsIn } from "../../model/walk";
import { CopyFinder } from "./copies";
import { Entries, nameMatcher } from "./entry-names";
import { isHarmless, isPointer, knownObjects, nothingKnown, type Known } from "./harmless";
import { type Values } from "./hidden-value";
import { withChoicesApplied, withCopiesHidden, withRulesApplied, type Hiding } from "./hide-resource";
import { unpack } from "./judge";
import { nameLooksSecret } from "./names";
import { scrubbed } from "./scrub";
import { shapeSpans } from "./shapes";

export interface HideRequest {
  /** As the manifest has it. */
  readonly previous: Project;
  /** With what this run read, in the clear. */
  readonly merged: Project;
  readonly seen: readonly Identity[];
  readonly choices: SecretRecord;
  /** The secrets file. */
  readonly stored: Values;
}

/** An entry whose value the manifest held in the clear until now. */
export interface Moved {
  readonly name: string;
  readonly value: string;
  readonly resource: Placed;
}

export interface HiddenProject {
  readonly previous: Project;
  readonly project: Project;
  /** What this run saw the entries to be. */
  readonly found: Values;
  readonly moved: readonly Moved[];
  /** The entries whose values are looked for everywhere. */
  readonly distinctive: readonly (readonly [name: string, value: string])[];
}

/** Puts a project's stored and merged forms under the same rules, so that they differ only where AWS has changed. */
export function hideProject({ previous, merged, seen, choices, stored }: HideRequest): HiddenProject {
  const mode = merged.settings.secrets ?? "detected";
  const isSameMode = mode === (previous.settings.secrets ?? "detected");
  const entries = new Entries(previous.resources, stored);
  const isChosen = nameMatcher(choices.hide);
  const known = knownObjects([...seen, ...merged.resources]);
  const hiding: Hiding = {
    mode,
    known,
    entries,
    trustsEarlier: isSameMode,
    revealed: new Set(choices.reveal),
    isChosen,
  };
  const hasChoices = choices.hide.length + choices.reveal.length > 0;
  const hide = (resource: Placed, earlier: Placed | undefined, trustsEarlier: boolean): Placed => {
    const judged =
      trustsEarlier && resource === earlier
        ? resource
        : withRulesApplied(resource, earlier, { ...hiding, trustsEarlier });
    return hasChoices ? withChoicesApplied(judged, earlier, hiding) : judged;
  };

  // A manifest with no record of choices was written before carriers were judged.
  const isSettled = previous.secrets !== undefined && isSameMode;
  const original = byPlace(previous.resources);
  let before = byPlace(previous.resources.map((resource) => hide(resource, resource, isSettled)));
  const earlierValues = new Map(entries.found);
  const isRead = (resource: Placed): boolean => resource.config !== original.get(placeOf(resource))?.config;
  const read = new Set(merged.resources.filter(isRead).map(placeOf));
  const asBefore = (resource: Placed): Placed => ({
    ...resource,
    config: before.get(placeOf(resource))?.config ?? resource.config,
  });
  const judged = merged.resources.map((resource) => {
    const earlier = before.get(placeOf(resource));
    if (!read.has(placeOf(resource))) return resource;
    return hide(resource, earlier, isSameMode);
  });

  const candidates = [...earlierValues, ...entries.found, ...stored];
  // Only the project's own objects count here, or a narrower run would find more values distinctive.
  const own = candidates.length > 0 ? knownObjects(merged.resources) : nothingKnown;
  const inUse = new Set(candidates.length > 0 ? [...before.values(), ...judged].flatMap(namesIn) : []);
  const distinctive = candidates
    .filter(([name]) => inUse.has(name) && !hiding.revealed.has(name))
    .flatMap(([name, value]) => distinctiveValues(name, value, own, isChosen(name)).map((one) => [name, one] as const));
  const copies = new CopyFinder(distinctive.map(([, value]) => value));
  // Text that has not changed has been searched for the older values already.
  const newCopies = new CopyFinder(
    distinctive.flatMap(([name, value]) => (!isSettled || entries.made.has(name) ? value : [])),
  );
  if (distinctive.length > 0)
    before = byPlace(
      [...before.values()].map((resource) => withCopiesHidden(resource, resource, hiding, () => newCopies)),
    );

  const moved = [...before.values()].flatMap((resource) =>
    namesIn(resource)
      .filter((name) => entries.made.has(name))
      .map((name) => ({ name, value: earlierValues.get(name) ?? entries.found.get(name) ?? "", resource })),
  );
  const resources = judged.map((resource) => {
    if (!read.has(placeOf(resource))) return asBefore(resource);
    const earlier = before.get(placeOf(resource));
    return distinctive.length > 0
      ? withCopiesHidden(resource, earlier, hiding, (isNew) => (isNew ? copies : newCopies))
      : resource;
  });

  const values = entries.all();
  const chosenIn = (resource: Placed): string[] =>
    hasChoices
      ? namesIn(resource)
          .filter(isChosen)
          .flatMap((name) => values.get(name) ?? [])
      : [];
  const scrubbing = { copies, chosenIn };
  return {
    previous: scrubbed({ ...previous, resources: [...before.values()] }, scrubbing),
    project: scrubbed({ ...merged, resources, secrets: choices }, scrubbing),
    found: entries.found,
    moved,
    distinctive,
  };
}

export function namesIn({ config }: Placed): string[] {
  return secretsIn(config).map(({ name }) => name);
}

function byPlace(resources: readonly Placed[]): Map<string, Placed> {
  return new Map(resources.map((resource) => [placeOf(resource), resource]));
}

/**
 * What to look for elsewhere, given an entry. Hiding every `postgres` because one password is that word would spoil the
 * code and give the password away.
 */
function distinctiveValues(name: string, value: string, known: Known, isChosen: boolean): string[] {
  const text = unpack(value)?.text ?? value;
  const within = shapeSpans(text, true).map(({ start, end }) => text.slice(start, end));
  const isSecret = isChosen || nameLooksSecret(name.replace(/^[^/]*\/[^/]*\/|#\d+$/g, ""));
  return [value, ...within].filter((one) => {
    if (known.values.has(one) || isPointer(one)) return false;
    if (isSecret && (one.length >= 12 || /^\d{4,}$/.test(one))) return true;
    return (isSecret || one.length >= 6) && !isHarmless(one, { known, inScript: true });
  });
}
