import { fullKindOf, kindAbbreviations, kindOf } from "../../../generators/layout/kinds";
import { madeUpId } from "../../../generators/tables/argument-names";
import type { Resource } from "../../model/resource";
import { slug } from "../../model/words";
import { maxLength } from "../name";
import type { StackNaming } from "./stack-naming";

/** A name in the making. Its address is the family, the stem and the kind, in that order. */
export interface Draft {
  readonly resource: Resource;
  readonly naming: StackNaming;
  /** The parent's address, for a child that is named after its parent. */
  readonly family?: string;
  /** The words that say which one it is. They may be none, as for the only VPC. */
  stem: string;
  kind: string;
  showsKind: boolean;
}

/** How the resources that already have a name are referred to in other names. */
export interface Labels {
  /** The stem, which may be empty. */
  stemOf(resource: Resource): string;
  addressOf(resource: Resource): string | undefined;
  /** How the names of its children start. */
  familyOf(resource: Resource): string | undefined;
  /** Names are given before secrets are hidden, so a word from a free text must pass this test. */
  mayBeSecret(word: string): boolean;
}

/** The text that a resource is named after, in pieces. An id or a range in it stands for the resource that has it. */
export function piecesOf(resource: Resource, naming: StackNaming): (string | Resource)[] {
  const { name, suffix, importId, parent, providerRead } = resource;
  const other = (text: string): Resource | undefined => {
    const holder = naming.holderOf(text);
    return holder === resource ? undefined : holder;
  };
  if (name && !(providerRead && isId(name)) && !name.startsWith("arn:")) return [name];
  const text = name ?? suffix;
  if (text === undefined) return parent ? [] : [other(importId) ?? (providerRead ? "" : idWords(importId))];
  return text.split(" ").map((piece) => {
    // An address of its own says little, and differs between twins.
    if (!parent && /^[\d./]+$/.test(piece) && piece.includes(".")) return "";
    return other(piece) ?? (isId(piece) ? "" : piece.startsWith("arn:") ? idWords(piece) : piece);
  });
}

/** A name with Terraform's long suffix looks like an id, but its start is the user's. */
function isId(text: string): boolean {
  return madeUpId.test(text) && !/\d{18}/.test(text);
}

/** The last part of an id or an ARN, unless AWS made it up. */
export function idWords(id: string): string {
  const last = id.split(/[:/]/).at(-1) ?? "";
  return isId(last) || /^(?=.*\d)(?=.*[a-z])[a-z\d]{6,}$/i.test(last) ? "" : last;
}

/** Whether a resource's name starts with its parent's address. */
export function isNamedAfterParent(resource: Resource, naming: StackNaming): boolean {
  const parent = naming.parentOf(resource);
  if (!parent) return false;
  const own = naming.words.stem(resource.name ?? "");
  return !own || resource.providerRead === true || own === naming.words.stem(parent.name ?? "");
}

export function draftOf(resource: Resource, naming: StackNaming, labels: Labels): Draft {
  const { type, name, providerRead } = resource;
  const pieces = piecesOf(resource, naming);
  const isMention = pieces.length === 1 && typeof pieces[0] === "object";
  const labelOf = (other: Resource): string => labels.stemOf(other) || (labels.addressOf(other) ?? "");
  const stem = pieces.every((piece) => typeof piece === "string")
    ? naming.words.stem(pieces.join(" "))
    : words(
        ...pieces.map((piece) => {
          if (typeof piece === "string") return naming.words.stem(piece);
          return isMention && !resource.parent ? labels.stemOf(piece) : labelOf(piece);
        }),
      );
  const parent = naming.parentOf(resource);
  const kind = kindOf(type, parent?.type);
  const family = parent && isNamedAfterParent(resource, naming) ? labels.familyOf(parent) : undefined;
  if (!parent || !family) {
    const isNamed = name !== undefined && pieces[0] === name;
    // A zone's letter is all that is left of some names.
    const isTerse = stem.length < 2 && stem !== name;
    return {
      resource,
      naming,
      stem,
      kind: providerRead && !isNamed ? fullKindOf(type) : kind,
      showsKind: !isNamed || isTerse,
    };
  }
  // An association is best known by what it associates.
  if (isMention && stem && kind === "association") return { resource, naming, stem, kind, showsKind: true };
  const rest = withoutEcho(stem, labels.stemOf(parent));
  return { resource, naming, family, stem: rest, kind, showsKind: !rest };
}

/** A child need not repeat its parent's words. */
function withoutEcho(stem: string, parentStem: string): string {
  return `${stem}_`.startsWith(`${parentStem}_`) ? stem.slice(parentStem.length + 1) : stem;
}

export function words(...parts: (string | undefined)[]): string {
  return parts.filter(Boolean).join("_");
}

/** The address that a draft gives. It starts with a letter, and a long one keeps its end, where siblings differ. */
export function addressOf({
  family,
  stem,
  kind,
  showsKind,
}: Pick<Draft, "family" | "stem" | "kind" | "showsKind">): string {
  const own = shortened(stem, family ? 39 : 48);
  const saysKind = [kind, ...(kindAbbreviations[kind] ?? [])].some((one) => `_${own}`.endsWith(`_${one}`));
  const shown = (showsKind || !own) && !saysKind ? kind : undefined;
  if (family) {
    const tail = shortened(words(own, shown), 39);
    return words(slug(family, Math.max(24, maxLength - tail.length - 1)), tail);
  }
  const isBare = /^\d/.test(own) || (shown && /^[a-z](_|$)/.test(own));
  return shortened(isBare ? words(kind, own) : words(own, shown), maxLength);
}

/** Drops words from the middle. */
function shortened(name: string, max: number): string {
  if (name.length <= max) return name;
  const end = name.slice(-max / 2).replace(/^[^_]*_/, "");
  return words(slug(name, max - end.length - 1), end);
}
