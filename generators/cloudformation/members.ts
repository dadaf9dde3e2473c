import type { Candidate } from "../kit";
import { fill } from "../kit/listed/template";
import { typeHooks } from "../tables/hooks.generated";
import { typeFacts } from "../tables/types.generated";
import { declaredKeys } from "./declared-keys";
import { counterparts, usualCounterpart } from "./types";

/** One resource of a deployed stack. */
export interface Member {
  readonly stackName: string;
  readonly logicalId: string;
  readonly type: string;
  readonly physicalId: string;
  /** Where the physical id does not identify its objects, the keys that do. */
  readonly keys?: readonly string[] | undefined;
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

function keysOf({ type, physicalId, keys }: Member): readonly string[] {
  const { key, isUnique, isCompound } = usualCounterpart(type) ?? {};
  const offered = fill(key, fieldsOf(physicalId));
  const others = [offered, isUnique && asPiece(offered ?? physicalId), isCompound && asCompound(physicalId)];
  return keys ?? declaredKeys[type]?.(physicalId) ?? [physicalId, ...others.flatMap((other) => other || [])];
}

/** Finds the stack resource that an object is. An id counts only for the Terraform types of its own type. */
export function memberFinder<Found extends Member>(
  members: readonly Found[],
): (object: Candidate) => Found | undefined {
  const byKey = new Map<string, Found>();
  for (const member of members) {
    for (const type of counterparts.get(member.type) ?? []) {
      for (const key of keysOf(member)) byKey.set(`${type} ${key}`, member);
    }
  }
  return ({ type, importId, exposes, traits }) => {
    const physicalId = fill(typeFacts[type]?.physicalId, fieldsOf(importId));
    const declared = typeHooks[type]?.keysOf?.(importId) ?? [];
    const pieces = [exposes.name, ...piecesOf(importId)].flatMap((piece) => (piece ? asPiece(piece) : []));
    const exact = [importId, physicalId, exposes.id, exposes.arn, exposes.public_ip, ...declared];
    const keys = [...exact, traits?.physicalId, ...pieces, asCompound(importId)];
    return keys.flatMap((key) => (key && byKey.get(`${type} ${key}`)) || [])[0];
  };
}
