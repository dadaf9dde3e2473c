import { matches } from "../../../generators/cloudformation/matches";
import { memberFinder, textsFor, type Member } from "../../../generators/cloudformation/members";
import { parentProperties } from "../../../generators/cloudformation/parts";
import { counterparts, nestedStackType, physicalIdIsImportId } from "../../../generators/cloudformation/types";
import { generatorIndex } from "../../../generators/index.generated";
import type { Inventory } from "../../model/inventory";
import { ledgerEntry, type LedgerEntry } from "../../model/ledger";
import type { NamedObject } from "../../model/named";
import { globalRegion, type Sighting, type Verdict } from "../../model/resource";
import type { DeployedStack } from "./deployed";
import { unmatched, whyNoObject } from "./unmatched";

const kinds = new Map(generatorIndex.map(({ type, kind }) => [type, kind]));

/** The counterparts among which to look for a resource of this type. */
function counterpartsToScan(cloudFormationType: string): string[] {
  if (cloudFormationType === nestedStackType) return [];
  const types = counterparts.get(cloudFormationType) ?? [];
  const described = types.filter((type) => kinds.get(type) === "full");
  if (types[0] && described.includes(types[0])) return described;
  if (cloudFormationType in parentProperties) return described;
  return types.filter((type, n) => kinds.has(type) || (n === 0 && physicalIdIsImportId(cloudFormationType)));
}

/** The Terraform types among which to look for this resource and its settings. */
function typesToScan(member: Member): string[] {
  const usable = matches.get(member.type)?.filter((match) => textsFor(member, match).length > 0) ?? [];
  return [...new Set([...counterpartsToScan(member.type), ...usable.map(({ type }) => type)])];
}

/** Every Terraform type that adopting a stack may scan. */
export function typesInStacks(): string[] {
  const matched = [...matches.values()].flat().map(({ type }) => type);
  return [...new Set([...[...counterparts.keys()].flatMap(counterpartsToScan), ...matched])];
}

function asNamed({ logicalId, physicalId }: Member, type: string, region: string): NamedObject {
  return { type, importId: physicalId, region, name: logicalId, withChildren: true };
}

/** Names each of a stack's resources under every Terraform type that it may have. This decides what is scanned. */
export function candidatesOf({ members, handover }: DeployedStack): NamedObject[] {
  return members.flatMap((member) => typesToScan(member).map((type) => asNamed(member, type, handover.region)));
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
  const membersFor = memberFinder(stack.members);
  const objects = new Map(stack.members.map((member): [Member, Sighting[]] => [member, []]));
  for (const one of sightings) {
    if (one.region !== region && one.region !== globalRegion) continue;
    for (const member of membersFor(one)) objects.get(member)?.push(one);
  }
  const named: NamedObject[] = [];
  const guesses: Guess[] = [];
  const ledger: LedgerEntry[] = [];
  for (const member of stack.members) {
    const types = typesToScan(member);
    const found = objects.get(member)?.filter(({ type }) => types.includes(type)) ?? [];
    named.push(...found.map(({ type, importId }) => ({ ...asNamed(member, type, region), importId })));
    const parts = matches.get(member.type)?.flatMap(({ type, isPart }) => (isPart ? type : [])) ?? [];
    if (found.some(({ type }) => !parts.includes(type))) continue;

    const [usual] = counterpartsToScan(member.type);
    const subject = { account, region, type: member.type, importId: `${name}/${member.logicalId}` };
    if (usual && member.physicalId && physicalIdIsImportId(member.type)) {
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
