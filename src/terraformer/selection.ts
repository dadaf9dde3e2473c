import { globalHome, partitionRegions } from "../../generators/regions";
import { groupBy } from "../model/collections";
import { ReimportError } from "../model/errors";
import type { Listener } from "../model/events";
import type { LedgerEntry } from "../model/ledger";
import type { NamedObject } from "../model/named";
import type { Resource } from "../model/resource";
import type { Selection } from "../model/selection";
import { idsIn } from "../project/selections";
import type { Scope } from "../survey/scope";
import type { Request } from "./address-map";
import { findParts } from "./parts";
import type { OldResource } from "./tree";

interface TreeSelection {
  /** Scopes that name exactly the objects that the tree holds. */
  readonly scopes: readonly Scope[];
  readonly requests: ReadonlyMap<OldResource, Request>;
  /** The rules, routes and settings that those objects have in AWS and not in the tree. */
  readonly ledger: readonly LedgerEntry[];
}

/** Turns a tree's resources into a selection in each of these accounts. */
export async function selectTree(
  resources: readonly OldResource[],
  accounts: readonly Scope[],
  keepNames: boolean,
  listener: Listener,
): Promise<TreeSelection> {
  const requests = new Map<OldResource, Request>();
  const ledgers: (readonly LedgerEntry[])[] = [];
  const scopes: Scope[] = [];
  for (const [scope, members] of byAccount(resources, accounts)) {
    listener({ kind: "account", account: scope.connection.account.id, regions: scope.connection.regions });
    const parts = await findParts(members, scope, listener);
    const named = members.flatMap((old) => {
      const { named = [], lost = [] } = parts.byHolding.get(old) ?? {};
      const request = { ...namedFor(old, named, keepNames), lost };
      requests.set(old, request);
      return [...request.objects, ...request.parts];
    });
    ledgers.push(parts.ledger);
    scopes.push({ ...scope, named });
  }
  return { scopes, requests, ledger: ledgers.flat() };
}

/**
 * The regions to read: those given, and those that the tree shows. If none are given and some resource shows no region,
 * the usual ones are read too.
 */
export async function regionsOf(
  resources: readonly OldResource[],
  given: readonly string[] | undefined,
  usual: () => Promise<string[]>,
): Promise<string[]> {
  const shown = [...new Set(resources.flatMap(({ region }) => region ?? []))].sort();
  const first = given ?? (resources.some(({ isGlobal, region }) => !isGlobal && !region) ? await usual() : []);
  const partition = resources.map(({ arn = "" }) => arn.split(":")[1] ?? "").find((name) => name in partitionRegions);
  return first.length + shown.length > 0 ? [...new Set([...first, ...shown])] : [globalHome(partition ?? "aws")];
}

/** Groups the resources by their own account, since a name such as a role's may exist in other accounts too. */
function byAccount(resources: readonly OldResource[], scopes: readonly Scope[]): [Scope, OldResource[]][] {
  const idOf = ({ connection }: Scope): string => connection.account.id;
  const shown = [...new Set(resources.flatMap(({ account }) => account ?? []))];
  const main = scopes.find((scope) => shown.length === 0 || shown.includes(idOf(scope)));
  if (!main) {
    throw new ReimportError(
      "wrong-account",
      `The tree describes account ${shown.join(", ")}, and these credentials are for ${scopes.map(idOf).join(", ")}. ` +
        "Switch credentials, or pass --profile.",
    );
  }
  const groups = groupBy(resources, ({ account = idOf(main) }) => scopes.find((scope) => idOf(scope) === account));
  return [...groups].flatMap(([scope, members]) => (scope ? [[scope, members]] : []));
}

function namedFor(old: OldResource, parts: readonly NamedObject[], keepNames: boolean): Omit<Request, "lost"> {
  // The earliest releases of terraformer wrote names that Terraform no longer accepts.
  const pin = keepNames && /^[A-Za-z_][\w-]*$/.test(old.name) ? { pinnedAddress: old.name } : {};
  const objects = old.objects.map(({ type, id }) => ({ type, importId: id, region: old.region, ...pin }));
  return { objects, parts: objects.length > 0 ? parts : parts.map((part) => ({ ...part, ...pin })) };
}

/** What a later import or `drift` repeats: the migrated objects, and no others. */
export function migratedSelections(scopes: readonly Scope[], resources: readonly Resource[]): Selection[] {
  return scopes.flatMap(({ connection: { account, regions }, selection }) => {
    const ids = idsIn(account.id, resources);
    const [profiles, assumeRoles] = [account.profile, account.roleArn].map((name) => (name ? [name] : undefined));
    return ids.length > 0 ? { ...selection, profiles, assumeRoles, regions: [...regions], ids } : [];
  });
}
