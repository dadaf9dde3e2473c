import { diagramTypes, subnetType, vpcType } from "../../../generators/layout";
import { groupBy } from "../../model/collections";
import type { Placed, Topology } from "../../model/project";
import { keyOf } from "../../model/resource";
import { LinkIndex } from "../../shape/link-index";

/** For each VPC, its main parts and which refers to which. The links of a route or an association count as its table's. */
export function topologies(resources: readonly Placed[]): Topology[] {
  const parts = new Map(resources.filter(({ type }) => type in diagramTypes).map((part) => [keyOf(part), part]));
  const index = new LinkIndex(parts.values());
  const targets = new Map([...parts.values()].map((part) => [part, new Set<Placed>()]));
  for (const resource of resources) {
    const source = parts.get(keyOf(resource)) ?? parts.get(resource.parent ?? "");
    if (!source) continue;
    for (const { target: key, soft } of index.edges(resource)) {
      const target = parts.get(key);
      if (target && target !== source && !soft) targets.get(source)?.add(target);
    }
  }

  const vpcOf = (part: Placed): string | undefined =>
    part.vpcId ?? [...(targets.get(part) ?? [])].find(({ type }) => type === subnetType)?.vpcId;
  const byVpc = groupBy(parts.values(), vpcOf);
  return resources
    .filter(({ type, importId }) => type === vpcType && byVpc.has(importId))
    .map((vpc) => {
      const members = byVpc.get(vpc.importId) ?? [];
      const edges = members.flatMap((from) => [...(targets.get(from) ?? [])].map((to) => ({ from, to })));
      return { vpc, parts: members, edges };
    });
}
