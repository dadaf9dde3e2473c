import { firstFree, groupBy, sortedBy } from "../../model/collections";
import type { Forgotten } from "../../model/forgotten";
import { addressesOf, fullAddress, placeOf, type Placed, type Retired, type Stack } from "../../model/project";
import { keyOf, lastingKey } from "../../model/resource";
import { is, type Block, type Secret } from "../../model/value";
import { mapSites } from "../../model/walk";
import { nameResources } from "../../shape/names/name-resources";
import { changedSide, mapSides, mergeLists, type Sides } from "./three-way";

/** A resource that had one address on a branch, and has another after the merge. */
export interface Moved {
  readonly from: Placed;
  readonly to: Placed;
}

interface Merged {
  readonly resources: Placed[];
  readonly stacks: Stack[];
  readonly moved: Moved[];
}

const importFile = "imports.ts";

/**
 * Gives each object of two branches one address. Either branch may have been applied, so every address that is given
 * up is retired: Terraform forgets what the state has there, and imports the object at its new address.
 */
export function mergeResources(
  sides: Sides<readonly Placed[]>,
  stacks: readonly Stack[],
  forgotten: readonly Forgotten[],
): Merged {
  const inBase = new Set(sides.base.map(placeOf));
  const identityOf = (one: Placed): string => (inBase.has(placeOf(one)) ? placeOf(one) : lastingKey(one));
  const merged = mergeLists(sides, identityOf, mergeResource);

  // One branch may have imported a new child of what the other forgot.
  const byKey = new Map<string | undefined, Placed>(merged.map((one) => [keyOf(one), one]));
  const out = new Set<string | undefined>(forgotten.flatMap((one) => [keyOf(one), lastingKey(one)]));
  const isOut = (one: Placed | undefined): boolean =>
    one !== undefined &&
    !inBase.has(placeOf(one)) &&
    (out.has(lastingKey(one)) || out.has(one.parent) || isOut(byKey.get(one.parent)));
  const staying = merged.filter((one) => !isOut(one));

  const onBranches = [...sides.ours, ...sides.theirs];
  const [stayingIn, earlierIn] = [groupBy(staying, ({ stack }) => stack), groupBy(onBranches, ({ stack }) => stack)];
  const settled = stacks.map((stack) => {
    const members = stayingIn.get(stack.name) ?? [];
    return withFreeNames(withRetired(stack, members, earlierIn.get(stack.name) ?? [], identityOf), members);
  });
  const resources = settled.flatMap(({ resources }) => resources);
  const identities = new Map(staying.map((one) => [keyOf(one), identityOf(one)]));
  const now = new Map(resources.map((one) => [identities.get(keyOf(one)), one]));
  const moved = onBranches.flatMap((from) => {
    const to = now.get(identityOf(from));
    return to && placeOf(to) !== placeOf(from) ? { from, to } : [];
  });
  return { resources, stacks: settled.map(({ stack }) => stack), moved };
}

/** Where both branches have changed a resource, the later reading of AWS wins. */
function mergeResource(ours: Placed, theirs: Placed, base: Placed | undefined): Placed {
  // Each branch imported it at an address of its own. Keep the one that is known to be applied.
  if (placeOf(ours) !== placeOf(theirs)) return ours.importFile && !theirs.importFile ? theirs : ours;
  const later = (theirs.knownAt ?? "") > (ours.knownAt ?? "") ? theirs : ours;
  const either = ours.importFile ?? theirs.importFile;
  if (!base) return { ...later, file: ours.file, variable: ours.variable, importFile: either };
  const sides = { base, ours, theirs };
  const readings = mapSides(sides, (one): Placed => ({ ...one, importFile: undefined }));
  const importFiles = mapSides(sides, (one) => one.importFile);
  const names = mapSides(sides, ({ address, variable, movedFrom }) => ({ address, variable, movedFrom }));
  const name = changedSide(names, () => names.ours);
  return { ...changedSide(readings, () => later), ...name, importFile: changedSide(importFiles, () => either) };
}

/** Retires each address at which a branch had another object than the one that is there now. */
function withRetired(
  stack: Stack,
  members: readonly Placed[],
  earlier: readonly Placed[],
  identityOf: (resource: Placed) => string,
): Stack {
  const holders = new Map(members.flatMap((one) => addressesOf(one).map((address) => [address, identityOf(one)])));
  const known = new Set(stack.retired.map(fullAddress));
  const retiring = earlier
    .filter((one) => holders.get(fullAddress(one)) !== identityOf(one))
    .filter((one) => holders.has(fullAddress(one)) || !known.has(fullAddress(one)))
    .map(({ type, address }): Retired => ({ type, address, importFile }));
  const retired = new Map([...stack.retired, ...retiring].map((one) => [fullAddress(one), one]));
  return { ...stack, retired: [...retired.values()] };
}

/** Names again the resources whose address is retired, and those whose variable something else has taken. */
function withFreeNames(stack: Stack, members: readonly Placed[]): { stack: Stack; resources: Placed[] } {
  const retired = new Set(stack.retired.map(fullAddress));
  const taken = new Set<string>();
  const keeping: Placed[] = [];
  const renaming: Placed[] = [];
  for (const member of members) {
    if (retired.has(fullAddress(member))) renaming.push({ ...member, pinnedAddress: undefined });
    else if (taken.has(member.variable)) renaming.push({ ...member, pinnedAddress: member.address });
    else {
      keeping.push(member);
      taken.add(member.variable);
    }
  }
  const modules = stack.modules.map((module) => {
    const functionName = firstFree(module.functionName, "", (name) => !taken.has(name));
    taken.add(functionName);
    return { ...module, functionName };
  });
  const names = nameResources(
    [{ stack: { ...stack, modules }, existing: keeping, added: sortedBy(renaming, keyOf) }],
    () => [],
  );
  const renamed = renaming.map((old): Placed => {
    const { address, variable } = names.get(old) ?? old;
    if (address === old.address) return { ...old, variable };
    const config = withEntriesRenamed(old.config, `${old.stack}/${old.address}/`, `${old.stack}/${address}/`);
    return { ...old, address, variable, config, importFile: old.importFile ?? importFile };
  });
  return { stack: { ...stack, modules }, resources: [...keeping, ...renamed] };
}

/**
 * A hidden value is named after its resource's address. The secrets file may hold the other object's value under the
 * old name, so the value has to be read from AWS again.
 */
function withEntriesRenamed(config: Block, from: string, to: string): Block {
  const renamed = (secret: Secret): Secret =>
    secret.name.startsWith(from) ? { ...secret, name: to + secret.name.slice(from.length) } : secret;
  return mapSites(config, ({ value }) => {
    if (is(value, "secret")) return renamed(value);
    if (!is(value, "redacted")) return value;
    return { ...value, parts: value.parts.map((part) => (typeof part === "string" ? part : renamed(part))) };
  });
}
