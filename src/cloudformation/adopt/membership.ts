import { memberFinder, type Member } from "../../../generators/cloudformation/members";
import { bookkeepingTypes, parentProperties } from "../../../generators/cloudformation/parts";
import {
  counterparts,
  isCustomType,
  nestedStackType,
  physicalIdIsImportId,
} from "../../../generators/cloudformation/types";
import { generatorIndex } from "../../../generators/index.generated";
import { groupBy } from "../../model/collections";
import type { Inventory } from "../../model/inventory";
import { ledgerEntry, type LedgerEntry } from "../../model/ledger";
import type { NamedObject } from "../../model/named";
import { globalRegion, type Verdict } from "../../model/resource";
import { callOf } from "../template/template";
import { entry, itemsOf, textOf } from "../template/term";
import type { DeployedStack } from "./deployed";

const kinds = new Map(generatorIndex.map(({ type, kind }) => [type, kind]));

/** The Terraform types among which to look for a resource of this type. */
export function typesToScan(cloudFormationType: string): string[] {
  if (cloudFormationType === nestedStackType) return [];
  const types = counterparts.get(cloudFormationType) ?? [];
  const described = types.filter((type) => kinds.get(type) === "full");
  if (types[0] && described.includes(types[0])) return described;
  if (cloudFormationType in parentProperties) return described;
  return types.filter((type, n) => kinds.has(type) || (n === 0 && physicalIdIsImportId(cloudFormationType)));
}

function asNamed({ logicalId, physicalId }: Member, type: string, region: string): NamedObject {
  return { type, importId: physicalId, region, name: logicalId, withChildren: true };
}

/** Names each of a stack's resources under every Terraform type that it may have. This decides what is scanned. */
export function candidatesOf({ members, handover }: DeployedStack): NamedObject[] {
  return members.flatMap((member) => typesToScan(member.type).map((type) => asNamed(member, type, handover.region)));
}

/** A resource that matched nothing in the listings, and is read by its physical id. */
export interface Guess {
  readonly named: NamedObject;
  /** What to report if that finds nothing either. */
  readonly ifMissing: LedgerEntry;
}

/** Matches a stack's resources to live objects, and gives a ledger entry for each resource that matches none. */
export function resolveMembers(
  stack: DeployedStack,
  { sightings, ledger: failures }: Inventory,
): { named: NamedObject[]; guesses: Guess[]; ledger: LedgerEntry[] } {
  const { account, region, name } = stack.handover;
  const memberFor = memberFinder(stack.members);
  const nearby = sightings.filter((one) => one.region === region || one.region === globalRegion);
  const objects = groupBy(nearby, (one) => memberFor(one));
  const named: NamedObject[] = [];
  const guesses: Guess[] = [];
  const ledger: LedgerEntry[] = [];
  for (const member of stack.members) {
    const types = typesToScan(member.type);
    const found = objects.get(member)?.filter(({ type }) => types.includes(type)) ?? [];
    const [usual] = types;
    const subject = { account, region, type: member.type, importId: `${name}/${member.logicalId}` };
    if (found.length > 0) {
      named.push(...found.map(({ type, importId }) => ({ ...asNamed(member, type, region), importId })));
    } else if (usual && member.physicalId && physicalIdIsImportId(member.type)) {
      const guess = asNamed(member, usual, region);
      named.push(guess);
      guesses.push({ named: guess, ifMissing: ledgerEntry(subject, unmatched(member, usual)) });
    } else if (member.type !== nestedStackType) {
      const failure = failures.find(({ type }) => types.includes(type));
      const verdict: Verdict = failure ? { kind: "failed", reason: failure.reason } : whyNoObject(member, stack);
      ledger.push(ledgerEntry(subject, verdict));
    }
  }
  if ("failure" in stack.retained) {
    const reason = `no template that retains its resources was written, so do not delete it: ${stack.retained.failure}`;
    ledger.push(ledgerEntry({ account, region, type: nestedStackType, importId: name }, { kind: "failed", reason }));
  }
  return { named, guesses, ledger };
}

/** Deleting the stack would leave such an object with no owner, so it is a failure and not a skip. */
function unmatched({ physicalId }: Member, type: string): Verdict {
  const remedy = `unless it was deleted outside CloudFormation, add it with --id ${type}=IMPORT_ID`;
  return { kind: "failed", reason: `its physical id ${physicalId} matches no object; ${remedy}` };
}

function whyNoObject(member: Member, { definitions, members }: DeployedStack): Verdict {
  const { type, logicalId, physicalId } = member;
  if (isCustomType(type))
    return { kind: "unsupported", reason: "it is a custom resource, which only CloudFormation can run" };
  if (bookkeepingTypes.includes(type)) return { kind: "unselected", reason: "it exists only within CloudFormation" };
  const [counterpart] = counterparts.get(type) ?? [];
  if (!counterpart)
    return { kind: "unsupported", reason: "no Terraform type is known for it; if there is one, add it with --id" };
  if (!physicalId) return { kind: "unselected", reason: "the stack has not created it" };

  const properties = entry(entry(definitions, logicalId), "Properties");
  const parents = (parentProperties[type] ?? [])
    .flatMap((property) => itemsOf(entry(properties, property)))
    .map((term) => textOf(itemsOf(callOf(term)?.argument)[0])?.split(".")[0]);
  if (parents.length > 0 && parents.every((parent) => members.some((member) => member.logicalId === parent))) {
    return { kind: "unselected", reason: `it is imported as a part of ${parents.join(" and ")}` };
  }
  return unmatched(member, counterpart);
}
