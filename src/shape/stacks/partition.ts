import { firstFree, groupBy, sortedBy } from "../../model/collections";
import { UsageError } from "../../model/errors";
import type { Placed, Stack } from "../../model/project";
import { globalRegion, keyOf, type Resource } from "../../model/resource";
import { serviceOrder, type Grouping } from "../grouping";
import { configuredFor, type Wishes } from "../wishes";
import { divide } from "./divide";
import { stackNameOf } from "./environment";
import { canManage, homeFinder, homeKey, regionsOf, type Home } from "./homes";
import { StackNames } from "./stack-names";

/** Terraform's cost grows with the square of a stack's import blocks. */
const stackLimit = 1000;

/** When a home is split, a VPC or a topic with fewer resources than this stays in the home's own stack. */
const worthAStack = 100;

export interface StackContent {
  readonly stack: Stack;
  readonly existing: readonly Placed[];
  readonly added: Resource[];
}

interface Surroundings {
  readonly existing: readonly Placed[];
  readonly stored: readonly Stack[];
  readonly grouping: Grouping;
  readonly wishes: Wishes;
  /** Whether the user has written a stack of this name. */
  readonly isForeign: (name: string) => boolean;
}

/** A resource with those of its descendants that are new and go where it goes. */
interface Family {
  readonly head: Resource;
  readonly members: readonly Resource[];
  readonly home: Home;
  /** The stack that the config file names for it. */
  readonly placement?: string;
}

/**
 * Gives each new resource a stack: the one that the config file names, or else that of its environment or region, split
 * by VPC and topic where that would be too large. Existing resources never move, and a family stays together if it fits.
 */
export function partition(added: readonly Resource[], surroundings: Surroundings): StackContent[] {
  const { existing, stored, grouping, isForeign } = surroundings;
  const present = groupBy(existing, ({ stack }) => stack);
  const contents = new Map<string, StackContent>(
    stored.map((stack) => [stack.name, { stack, existing: present.get(stack.name) ?? [], added: [] }]),
  );
  const names = new StackNames(stored, isForeign);
  const put = (members: readonly Resource[], name: string, home: Home): void => {
    const content = contents.get(name) ?? {
      stack: { name: names.claim(name, home), ...home, modules: [], retired: [] },
      existing: [],
      added: [],
    };
    contents.set(name, content);
    for (const member of members) content.added.push(member);
  };
  const sizeOf = (name: string): number =>
    (contents.get(name)?.existing.length ?? 0) + (contents.get(name)?.added.length ?? 0);

  const families = familiesOf(added, surroundings);
  const byHome = groupBy(
    families.filter(({ placement }) => !placement),
    ({ home }) => homeKey(home),
  );
  const homes = new Map<Home, number>();
  for (const some of byHome.values())
    if (some[0]) homes.set(some[0].home, some.flatMap(({ members }) => members).length);
  const homeNames = names.nameHomes(homes);

  const homeOfName = new Map([...homes.keys()].map((home) => [homeNames.get(homeKey(home)), home]));
  for (const [name, some] of groupBy(families, ({ placement }) => placement)) {
    if (!name) continue;
    const members = some.flatMap((family) => family.members);
    const home = contents.get(name)?.stack ?? homeOfName.get(name) ?? homeByHand(name, some);
    if (!names.suits(name, home)) throw misplaced(name, "the project has another stack by that name, or nearly so");
    checkPlacement(name, home, members, sizeOf(name));
    put(members, name, home);
  }

  const storedByHome = groupBy(
    stored.filter(({ name, account, environment }) => environment ?? name.startsWith(account)),
    homeKey,
  );
  const stackOfExisting = new Map<Resource, string>(existing.map((one) => [one, one.stack]));
  const areaOf = (resource: Resource): string => grouping.groupOf(resource).area;
  for (const [key, some] of byHome) {
    const earlier = (storedByHome.get(key) ?? []).flatMap(({ name }) => present.get(name) ?? []);
    const all = [...earlier, ...some.flatMap(({ members }) => members)];
    const byArea = groupBy(all, areaOf);
    const stackOfArea = new Map(earlier.map((one) => [areaOf(one), one.stack]));
    for (const { head, members: family, home } of some) {
      const area = areaOf(head);
      const isSplit = all.length > stackLimit && (byArea.get(area)?.length ?? 0) >= worthAStack;
      const wanted = isSplit ? `${homeNames.get(key)}-${area}` : `${homeNames.get(key)}`;
      for (let start = 0; start < family.length; start += stackLimit) {
        const members = family.slice(start, start + stackLimit);
        const fits = (name: string | undefined): boolean =>
          name !== undefined && sizeOf(name) + members.length <= stackLimit;
        const ofHead = stackOfExisting.get(head);
        const name =
          [ofHead, stackOfArea.get(area)].find(fits) ??
          firstFree(wanted, "-", (one) => fits(one) && names.suits(one, home));
        if (name !== ofHead) stackOfArea.set(area, name);
        put(members, name, home);
      }
    }
  }
  return [...contents.values()].map((content) => ({ ...content, added: sortedBy(content.added, keyOf) }));
}

function familiesOf(added: readonly Resource[], { existing, stored, grouping, wishes }: Surroundings): Family[] {
  const existingByAccount = groupBy(existing, ({ account }) => account);
  const storedByAccount = groupBy(stored, ({ account }) => account);
  return [...groupBy(added, ({ account }) => account)].flatMap(([account, fresh]) => {
    const holdings = {
      added: fresh,
      existing: existingByAccount.get(account) ?? [],
      stored: storedByAccount.get(account) ?? [],
    };
    const environments = divide(holdings, wishes);
    const homeOf = homeFinder(holdings, environments);
    const isNew = new Set(fresh);
    const placementOf = (one: Resource): string | undefined =>
      isNew.has(one) ? configuredFor(one, wishes.settings.placements) : undefined;
    const headOf = (one: Resource): Resource => {
      const parent = isNew.has(one) && !placementOf(one) ? grouping.parentOf(one) : undefined;
      const staysWith = parent?.region === one.region && environments.get(parent) === environments.get(one);
      return staysWith ? headOf(parent) : one;
    };
    const inOrder = sortedBy(fresh, (resource) => serviceOrder(grouping.rootOf(resource).service));
    return [...groupBy(inOrder, headOf)].map(([head, members]) => {
      return { head, members, home: homeOf(head), placement: placementOf(head) };
    });
  });
}

/** The home of a stack that only the config file asks for. */
function homeByHand(name: string, families: readonly Family[]): Home {
  const { account = "", environment, region: usual = globalRegion } = families[0]?.home ?? {};
  const [region = usual] = regionsOf(families.map(({ head }) => head));
  return { account, region, ...(environment && stackNameOf(environment) === name && { environment }) };
}

function checkPlacement(name: string, { account, region }: Home, members: readonly Resource[], size: number): void {
  const stranger = members.find((one) => one.account !== account || !canManage(region, one));
  if (stranger) {
    const { type, importId } = stranger;
    const where = `${stranger.account} ${stranger.region}`;
    throw misplaced(name, `it is for ${account} ${region}, and cannot manage ${type} ${importId} of ${where}`);
  }
  if (size + members.length > stackLimit) throw misplaced(name, `a stack holds at most ${stackLimit} resources`);
}

function misplaced(name: string, cause: string): UsageError {
  return new UsageError(`"placements" cannot use the stack ${name}: ${cause}. Name another stack.`);
}
