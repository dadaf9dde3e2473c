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

function keysOf({ type, physicalId, keys }: Member): readonly string[] {
  const key = fill(usualCounterpart(type)?.key, fieldsOf(physicalId));
  return keys ?? declaredKeys[type]?.(physicalId) ?? [physicalId, key ?? []].flat();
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
  return ({ type, importId, exposes }) => {
    const physicalId = fill(typeFacts[type]?.physicalId, fieldsOf(importId));
    const declared = typeHooks[type]?.keysOf?.(importId) ?? [];
    const keys = [importId, physicalId, exposes.id, exposes.arn, exposes.public_ip, ...declared];
    return keys.flatMap((key) => (key && byKey.get(`${type} ${key}`)) || [])[0];
  };
}
