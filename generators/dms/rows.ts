import { beingDeleted, defineListed, defineUnlisted, ownedBy, type Condition } from "../kit";

// DMS answers an empty listing with an error.
const dms = { service: "dms", api: "dms", noneOn: ["ResourceNotFoundFault"] };

const endpointKinds: Record<string, Condition> = {
  aws_dms_endpoint: { field: "EngineName", differs: "s3" },
  aws_dms_s3_endpoint: { field: "EngineName", equals: "s3" },
};

export const endpoints = Object.keys(endpointKinds).map((type) =>
  defineListed({
    type,
    ...dms,
    operation: "DescribeEndpoints",
    items: "Endpoints",
    where: endpointKinds,
    id: "{EndpointIdentifier}",
    name: "{EndpointIdentifier}",
    exposes: { endpoint_arn: "{EndpointArn}" },
    rules: [
      { when: { field: "IsReadOnly", equals: true }, verdict: ownedBy("a zero-ETL integration", "IsReadOnly is true") },
      { when: { field: "Status", equals: "deleting" }, verdict: beingDeleted("its state says so") },
    ],
  }),
);

export const instance = defineListed({
  type: "aws_dms_replication_instance",
  ...dms,
  operation: "DescribeReplicationInstances",
  items: "ReplicationInstances",
  id: "{ReplicationInstanceIdentifier}",
  name: "{ReplicationInstanceIdentifier}",
  vpcId: "{ReplicationSubnetGroup.VpcId}",
  exposes: { replication_instance_arn: "{ReplicationInstanceArn}" },
  rules: [
    { when: { field: "ReplicationInstanceStatus", equals: "deleting" }, verdict: beingDeleted("its state says so") },
  ],
});

export const subnetGroup = defineListed({
  type: "aws_dms_replication_subnet_group",
  ...dms,
  operation: "DescribeReplicationSubnetGroups",
  items: "ReplicationSubnetGroups",
  id: "{ReplicationSubnetGroupIdentifier}",
  name: "{ReplicationSubnetGroupIdentifier}",
  vpcId: "{VpcId}",
  exposes: { id: "{ReplicationSubnetGroupIdentifier}" },
  rules: [
    { when: { field: "IsReadOnly", equals: true }, verdict: ownedBy("a zero-ETL integration", "IsReadOnly is true") },
    {
      when: { field: "ReplicationSubnetGroupIdentifier", equals: "default" },
      verdict: ownedBy("AWS", "its name is default"),
    },
  ],
  vpcAnchor: true,
});

export const task = defineListed({
  type: "aws_dms_replication_task",
  ...dms,
  operation: "DescribeReplicationTasks",
  input: { WithoutSettings: true },
  items: "ReplicationTasks",
  id: "{ReplicationTaskIdentifier}",
  name: "{ReplicationTaskIdentifier}",
  exposes: { replication_task_arn: "{ReplicationTaskArn}" },
  rules: [{ when: { field: "Status", equals: "deleting" }, verdict: beingDeleted("its state says so") }],
});

export const replicationConfig = defineListed({
  type: "aws_dms_replication_config",
  ...dms,
  operation: "DescribeReplicationConfigs",
  items: "ReplicationConfigs",
  id: "{ReplicationConfigArn}",
  name: "{ReplicationConfigIdentifier}",
  exposes: { arn: "{ReplicationConfigArn}" },
  rules: [
    { when: { field: "IsReadOnly", equals: true }, verdict: ownedBy("a zero-ETL integration", "IsReadOnly is true") },
  ],
});

export const eventSubscription = defineListed({
  type: "aws_dms_event_subscription",
  ...dms,
  operation: "DescribeEventSubscriptions",
  items: "EventSubscriptionsList",
  id: "{CustSubscriptionId}",
  name: "{CustSubscriptionId}",
  exposes: { arn: "arn:{partition}:dms:{region}:{account}:es:{CustSubscriptionId}" },
  rules: [{ when: { field: "Status", equals: "deleting" }, verdict: beingDeleted("its state says so") }],
});

export const unlisted = defineUnlisted({
  aws_dms_certificate: "The listing returns each Oracle wallet, which can hold private keys.",
});
