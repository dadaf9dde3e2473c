import { worksFromAnyRegion } from "../../../generators/layout/environments";
import { partitionRegions } from "../../../generators/regions";
import { byFrequency, groupBy } from "../../model/collections";
import type { Stack } from "../../model/project";
import { globalRegion, type Resource } from "../../model/resource";
import type { Holdings } from "./divide";
import { environmentId, shared } from "./environment";

/** Where resources belong. It becomes one stack, or several if it is too large for one. */
export type Home = Pick<Stack, "account" | "region" | "environment">;

const globalHomes = new Set(Object.values(partitionRegions).map(([first]) => first));

export function homeKey({ account, region, environment }: Home): string {
  return `${account} ${region} ${environment === undefined ? "" : environmentId(environment)}`;
}

/** Whether a stack of this region can manage the resource. */
export function canManage(region: string, resource: Resource): boolean {
  if (resource.region !== globalRegion) return resource.region === region;
  return region === globalRegion || globalHomes.has(region) || worksFromAnyRegion(resource.type);
}

/** The regions of some resources, the fullest first. */
export function regionsOf(resources: readonly Resource[]): string[] {
  return byFrequency(resources.map(({ region }) => region)).flatMap(([one]) => (one === globalRegion ? [] : one));
}

/** Finds the home of a resource of one account. An environment's global resources join its main region if they can. */
export function homeFinder(
  { added, existing, stored }: Holdings,
  environments: ReadonlyMap<Resource, string>,
): (resource: Resource) => Home {
  // The stacks by region that a project already has go on holding what belongs to no environment.
  const hasRegional = stored.some(({ name, account, environment }) => !environment && name.startsWith(account));
  const resources = [...existing, ...added];
  const withGlobals = new Set(existing.filter(({ region }) => region === globalRegion).map(({ stack }) => stack));
  const settled = groupBy(
    stored.filter(({ name }) => withGlobals.has(name)),
    ({ environment }) => environment,
  );
  const regions = new Map(
    [...groupBy(resources, (one) => environments.get(one))].map(([environment, members]) => {
      const earlier = settled.get(environment)?.map(({ region }) => region) ?? [];
      return [environment, [...earlier, ...regionsOf(members)]];
    }),
  );
  const [mainRegion = globalRegion] = regionsOf(resources);
  return (resource) => {
    const { account, region } = resource;
    const environment = environments.get(resource);
    if (environment === undefined || (environment === shared && hasRegional)) return { account, region };
    if (region !== globalRegion) return { account, region, environment };
    const own = regions.get(environment) ?? [];
    const fitting = (own.length > 0 ? own : [mainRegion]).find((one) => canManage(one, resource));
    return { account, region: fitting ?? globalRegion, environment };
  };
}
