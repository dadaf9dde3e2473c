import { topics, vpcType, type Topic } from "../../generators/layout";
import { firstFree } from "../model/collections";
import { keyOf, type Resource } from "../model/resource";
import { kebabCase } from "../model/words";

/** The resources that belong in one file. */
export interface Group {
  /** Stays the same from run to run. */
  readonly id: string;
  /** What a new file for it is called. */
  readonly label: string;
  /** What a stack split off for it is called: all of a VPC's groups share one. */
  readonly area: string;
  readonly vpcId?: string;
}

const topicOfService = new Map(topics.flatMap((topic) => topic.services.map((service) => [service, topic])));
const networkServices = new Set(topicOfService.get("vpc")?.services);
const prefixed = topics.filter(({ typePrefix }) => typePrefix);
const ranks = new Map(topics.map(({ name }, rank) => [name, rank]));
const position = (n: number): string => String(n).padStart(3, "0");
const servicePositions = new Map([...topicOfService.keys()].map((service, n) => [service, position(n)]));

/** Where a group's file usually stands among the others. */
export function rankOf(groupId: string): number {
  return ranks.get(groupId.split(" ")[0] ?? "") ?? topics.length;
}

/** A service that names no topic is its own. */
export function topicOf({ service, type }: Pick<Resource, "service" | "type">): Pick<Topic, "name" | "perVpc"> {
  const topic = prefixed.find(({ typePrefix = "" }) => type.startsWith(typePrefix)) ?? topicOfService.get(service);
  return topic ?? { name: kebabCase(service) };
}

/** Groups resources by topic and VPC. A child goes with its family. `resources` must be in a stable order. */
export class Grouping {
  private readonly byKey: Map<string | undefined, Resource>;
  private readonly groups = new Map<Resource, Group>();
  private readonly vpcLabels = new Map<string, string>();

  constructor(resources: readonly Resource[]) {
    this.byKey = new Map(resources.map((resource) => [keyOf(resource), resource]));
    const used = new Set<string>();
    for (const { type, account, region, importId, name = "" } of resources) {
      if (type !== vpcType) continue;
      const wanted = kebabCase(name).replace(/-vpc$/, "") || kebabCase(importId);
      const label = firstFree(wanted, "-", (label) => !used.has(`${account} ${region} ${label}`));
      used.add(`${account} ${region} ${label}`);
      this.vpcLabels.set(importId, label);
    }
  }

  parentOf(resource: Resource): Resource | undefined {
    return this.byKey.get(resource.parent);
  }

  rootOf(resource: Resource): Resource {
    const parent = this.parentOf(resource);
    return parent ? this.rootOf(parent) : resource;
  }

  groupOf(resource: Resource): Group {
    const known = this.groups.get(resource);
    if (known) return known;
    const parent = this.byKey.get(resource.parent);
    const group = parent ? this.groupOf(parent) : this.groupOfRoot(resource);
    this.groups.set(resource, group);
    return group;
  }

  private groupOfRoot({ service, type, importId, vpcId = type === vpcType ? importId : undefined }: Resource): Group {
    const { name, perVpc } = topicOf({ service, type });
    if (!perVpc || !vpcId) return { id: name, label: name, area: name };
    const vpc = this.vpcLabels.get(vpcId) ?? kebabCase(vpcId);
    this.vpcLabels.set(vpcId, vpc);
    return { id: `${name} ${vpcId}`, label: `${vpc}-${name}`, area: vpc, vpcId };
  }
}

/** A sort key for where a service's resources stand among the others. */
export function serviceOrder(service: string): string {
  return servicePositions.get(service) ?? position(servicePositions.size);
}

/** Whether a resource is part of a VPC's own fabric, as a subnet or a route table is. */
export function isNetworkPart({ service, vpcId }: Resource): boolean {
  return vpcId !== undefined && networkServices.has(service);
}
