import type { CapacityProviderStrategyItem } from "@aws-sdk/client-ecs";
import type { EcsClusterCapacityProvidersConfig } from "@cdktf/provider-aws/lib/ecs-cluster-capacity-providers";
import { defineGenerator, type BlockOf, type Draft } from "../kit";
import { cluster } from "./cluster";

type ProvidersDraft = Draft<EcsClusterCapacityProvidersConfig, "aws_ecs_cluster_capacity_providers">;

export const clusterCapacityProviders = defineGenerator({
  type: "aws_ecs_cluster_capacity_providers",
  service: "ecs",
  permissions: [],
  parents: [cluster],
  list: (_aws, parent) => (parent.capacityProviders?.length ? [parent] : []),
  importId: ({ clusterName }) => clusterName,
  config: (live): ProvidersDraft => ({
    clusterName: live.clusterName,
    capacityProviders: live.capacityProviders,
    defaultCapacityProviderStrategy: live.defaultCapacityProviderStrategy?.map(strategyItem),
  }),
  links: {
    clusterName: "aws_ecs_cluster",
    capacityProviders: "aws_ecs_capacity_provider",
    "defaultCapacityProviderStrategy.capacityProvider": "aws_ecs_capacity_provider",
  },
  cloudFormation: "AWS::ECS::ClusterCapacityProviderAssociations",
});

export function strategyItem(
  item: CapacityProviderStrategyItem,
): BlockOf<ProvidersDraft["defaultCapacityProviderStrategy"]> {
  return { capacityProvider: item.capacityProvider, base: item.base || undefined, weight: item.weight || undefined };
}
