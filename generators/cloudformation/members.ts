import type { Candidate } from "../kit";
import { texts } from "../kit/hooks";
import { fieldValues } from "../kit/listed/fields";
import { fill } from "../kit/listed/template";
import { typeHooks } from "../tables/hooks.generated";
import { typeFacts } from "../tables/types.generated";
import type { Declared } from "./declarations";
import { declaredKeys } from "./declared-keys";
import { matches, type Match } from "./matches";
import { settingMatches } from "./owned-arguments";
import { counterparts, usualCounterpart } from "./types";

/** One resource of a deployed stack. */
export interface Member {
  readonly stackName: string;
  readonly logicalId: string;
  readonly type: string;
  readonly physicalId: string;
  /** From the deployed template, where the physical id alone does not identify its objects. */
  readonly properties?: Declared | undefined;
}

/** What the ledger calls a stack. */
export function stackOwner(name: string): string {
  return `CloudFormation stack ${name}`;
}

/** What a template may name of an id: the whole, and the parts between its bars. */
function fieldsOf(id: string): object {
  const parts = id.split("|");
  return { id, parts, part1: parts[0], part2: parts[1], part3: parts[2] };
}

const separators = /[|,/:]/;
const asPiece = (piece: string): string => `piece ${piece}`;
const asCompound = (id: string): string => `pieces ${id.split(separators).sort().join()}`;

/** The ids and names within an id. Of an ARN only the end counts, since all objects of a type share its start. */
function piecesOf(id: string): string[] {
  return id.split(/[|,]/).flatMap((part) => part.split(separators).slice(part.startsWith("arn:") ? -1 : 0));
}

function keysOf({ type, physicalId, properties }: Member): readonly string[] {
  const { key, isUnique, isCompound } = usualCounterpart(type) ?? {};
  const offered = fill(key, fieldsOf(physicalId));
  const others = [offered, isUnique && asPiece(offered ?? physicalId), isCompound && asCompound(physicalId)];
  return declaredKeys[type]?.(physicalId, properties) ?? [physicalId, ...others.flatMap((other) => other || [])];
}

/** What the match's objects must give. Nothing, if the resource lacks a property that the match needs. */
export function textsFor({ physicalId, properties }: Member, { member, each }: Match): string[] {
  const fields = { ...properties, ...fieldsOf(physicalId) };
  const items = each ? fieldValues(fields, each) : [undefined];
  return physicalId ? items.flatMap((item) => fill(member, { ...fields, item }) ?? []) : [];
}

function ownKeysOf({ type, importId, exposes, traits }: Candidate): string[] {
  const physicalId = fill(typeFacts[type]?.physicalId, fieldsOf(importId));
  const declared = typeHooks[type]?.keysOf?.(importId) ?? [];
  // The provider calls some ARNs otherwise, such as `endpoint_arn`.
  const arns = Object.entries(exposes).flatMap(([name, value]) => (name.endsWith("arn") ? value : []));
  const pieces = [exposes.name, ...piecesOf(importId)].flatMap((piece) => (piece ? asPiece(piece) : []));
  const exact = [importId, physicalId, exposes.id, ...arns, exposes.public_ip, ...declared];
  return texts(exact, traits?.physicalId, pieces, asCompound(importId));
}

/** The resources that may be objects of one Terraform type. */
interface Index<Found> {
  readonly byKey: Map<string, Found[]>;
  /** The `object` templates of their matches. */
  readonly forms: Set<string>;
}

/**
 * Finds the stack resources that an object is, the closest match first. There are several where each is a statement of
 * one policy. An id counts only for the Terraform types of its own type.
 */
export function memberFinder<Found extends Member>(members: readonly Found[]): (object: Candidate) => Found[] {
  const byType = new Map<string, Index<Found>>();
  const add = (member: Found, type: string, keys: readonly string[]): Index<Found> => {
    const index = byType.get(type) ?? { byKey: new Map<string, Found[]>(), forms: new Set<string>() };
    for (const key of keys) index.byKey.set(key, [...(index.byKey.get(key) ?? []), member]);
    byType.set(type, index);
    return index;
  };
  for (const member of members) {
    for (const type of counterparts.get(member.type) ?? []) add(member, type, keysOf(member));
    for (const match of [matches, settingMatches].flatMap((table) => table.get(member.type) ?? [])) {
      const keys = textsFor(member, match).map((text) => `${match.object} ${text}`);
      add(member, match.type, keys).forms.add(match.object);
    }
  }
  return (object) => {
    const index = byType.get(object.type);
    if (!index) return [];
    const fields = { ...object.traits, ...fieldsOf(object.importId) };
    const matched = [...index.forms].flatMap((form) => texts(fill(form, fields)).map((text) => `${form} ${text}`));
    return [...new Set([...ownKeysOf(object), ...matched].flatMap((key) => index.byKey.get(key) ?? []))];
  };
}
