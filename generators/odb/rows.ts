import { beingDeleted, defineListed, ownedBy } from "../kit";

const odb = { service: "odb", api: "odb", noneOn: [{ name: "ValidationException", message: /(not|n't) onboarded/i }] };

const deleted = {
  when: { field: "status", equals: ["TERMINATING", "TERMINATED"] },
  verdict: beingDeleted("its status says so"),
};

export const cloudExadataInfrastructure = defineListed({
  type: "aws_odb_cloud_exadata_infrastructure",
  ...odb,
  operation: "ListCloudExadataInfrastructures",
  items: "cloudExadataInfrastructures",
  id: "{cloudExadataInfrastructureId}",
  name: "{displayName}",
  exposes: { id: "{cloudExadataInfrastructureId}", arn: "{cloudExadataInfrastructureArn}" },
  holdsData: true,
  rules: [
    deleted,
    {
      when: { not: { field: "cloudExadataInfrastructureArn", prefix: "arn:{partition}:odb:{region}:{account}:" } },
      verdict: ownedBy("another account", "its ARN names another account"),
    },
  ],
});

export const cloudVmCluster = defineListed({
  type: "aws_odb_cloud_vm_cluster",
  ...odb,
  operation: "ListCloudVmClusters",
  items: "cloudVmClusters",
  id: "{cloudVmClusterId}",
  name: "{displayName}",
  exposes: { id: "{cloudVmClusterId}", arn: "{cloudVmClusterArn}" },
  holdsData: true,
  rules: [deleted],
});

export const cloudAutonomousVmCluster = defineListed({
  type: "aws_odb_cloud_autonomous_vm_cluster",
  ...odb,
  operation: "ListCloudAutonomousVmClusters",
  items: "cloudAutonomousVmClusters",
  id: "{cloudAutonomousVmClusterId}",
  name: "{displayName}",
  exposes: { id: "{cloudAutonomousVmClusterId}", arn: "{cloudAutonomousVmClusterArn}" },
  holdsData: true,
  rules: [deleted],
});

export const network = defineListed({
  type: "aws_odb_network",
  ...odb,
  operation: "ListOdbNetworks",
  items: "odbNetworks",
  id: "{odbNetworkId}",
  name: "{displayName}",
  exposes: { id: "{odbNetworkId}", arn: "{odbNetworkArn}" },
  rules: [
    deleted,
    {
      when: { not: { field: "odbNetworkArn", prefix: "arn:{partition}:odb:{region}:{account}:" } },
      verdict: ownedBy("another account", "its ARN names another account"),
    },
  ],
});

export const networkPeeringConnection = defineListed({
  type: "aws_odb_network_peering_connection",
  ...odb,
  operation: "ListOdbPeeringConnections",
  items: "odbPeeringConnections",
  id: "{odbPeeringConnectionId}",
  name: "{displayName}",
  exposes: { id: "{odbPeeringConnectionId}", arn: "{odbPeeringConnectionArn}" },
  rules: [deleted],
});
