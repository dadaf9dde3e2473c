import { beingDeleted, defineListed } from "../kit";
import { type Found } from "../kit/listed/fields";
import { cluster } from "./list-msk";

const msk = { service: "msk", api: "kafka" };

export const serverlessCluster = defineListed({
  type: "aws_msk_serverless_cluster",
  ...msk,
  operation: "ListClustersV2",
  input: { ClusterTypeFilter: "SERVERLESS" },
  items: "ClusterInfoList",
  exists: { field: "ClusterType", equals: "SERVERLESS" },
  id: "{ClusterArn}",
  name: "{ClusterName}",
  exposes: { arn: "{ClusterArn}" },
  holdsData: true,
  tags: "Tags",
  rules: [{ when: { field: "State", equals: "DELETING" }, verdict: beingDeleted("its state says so") }],
});

export const clusterPolicy = defineListed<{ ClusterArn?: string } | Found>({
  type: "aws_msk_cluster_policy",
  ...msk,
  parents: [cluster, serverlessCluster],
  parentFields: ["ClusterArn"],
  operation: "GetClusterPolicy",
  input: { ClusterArn: "{parent.ClusterArn}" },
  noneOn: ["NotFoundException"],
  exists: { present: "Policy" },
  id: "{parent.ClusterArn}",
});

export const scramSecret = defineListed({
  type: "aws_msk_single_scram_secret_association",
  ...msk,
  parents: [cluster],
  parentFields: ["ClusterArn"],
  operation: "ListScramSecrets",
  input: { ClusterArn: "{parent.ClusterArn}" },
  noneOn: [{ name: "BadRequestException", message: /SCRAM/i }],
  items: "SecretArnList",
  id: "{parent.ClusterArn},{item}",
  suffix: "{item|last}",
  sameAs: ["aws_msk_scram_secret_association"],
});

export const configuration = defineListed({
  type: "aws_msk_configuration",
  ...msk,
  operation: "ListConfigurations",
  items: "Configurations",
  id: "{Arn}",
  name: "{Name}",
  exposes: { arn: "{Arn}" },
  rules: [{ when: { field: "State", equals: "DELETING" }, verdict: beingDeleted("its state says so") }],
});

// The source cluster's region lists a reference to it.
export const replicator = defineListed({
  type: "aws_msk_replicator",
  ...msk,
  operation: "ListReplicators",
  items: "Replicators",
  exists: { not: { field: "IsReplicatorReference", equals: true } },
  id: "{ReplicatorArn}",
  name: "{ReplicatorName}",
  exposes: { arn: "{ReplicatorArn}" },
  rules: [{ when: { field: "ReplicatorState", equals: "DELETING" }, verdict: beingDeleted("its state says so") }],
});

export const vpcConnection = defineListed({
  type: "aws_msk_vpc_connection",
  ...msk,
  operation: "ListVpcConnections",
  items: "VpcConnections",
  id: "{VpcConnectionArn}",
  name: "{TargetClusterArn|after /|before /}",
  vpcId: "{VpcId}",
  exposes: { arn: "{VpcConnectionArn}" },
  rules: [{ when: { field: "State", equals: "DELETING" }, verdict: beingDeleted("its state says so") }],
});

const connect = { service: "mskconnect", api: "kafkaconnect" };

export const connector = defineListed({
  type: "aws_mskconnect_connector",
  ...connect,
  operation: "ListConnectors",
  items: "connectors",
  id: "{connectorArn}",
  name: "{connectorName}",
  exposes: { arn: "{connectorArn}" },
  rules: [{ when: { field: "connectorState", equals: "DELETING" }, verdict: beingDeleted("its state says so") }],
});

export const customPlugin = defineListed({
  type: "aws_mskconnect_custom_plugin",
  ...connect,
  operation: "ListCustomPlugins",
  items: "customPlugins",
  id: "{customPluginArn}",
  name: "{name}",
  exposes: { arn: "{customPluginArn}" },
  rules: [{ when: { field: "customPluginState", equals: "DELETING" }, verdict: beingDeleted("its state says so") }],
});

export const workerConfiguration = defineListed({
  type: "aws_mskconnect_worker_configuration",
  ...connect,
  operation: "ListWorkerConfigurations",
  items: "workerConfigurations",
  id: "{workerConfigurationArn}",
  name: "{name}",
  exposes: { arn: "{workerConfigurationArn}" },
  rules: [
    { when: { field: "workerConfigurationState", equals: "DELETING" }, verdict: beingDeleted("its state says so") },
  ],
});
