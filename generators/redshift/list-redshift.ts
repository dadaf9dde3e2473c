import {
  paginateDescribeClusterParameterGroups,
  paginateDescribeClusters,
  paginateDescribeClusterSubnetGroups,
  paginateDescribeEventSubscriptions,
  paginateDescribeSnapshotSchedules,
  RedshiftClient,
} from "@aws-sdk/client-redshift";
import { defineListing, joinId, listAll, MOVED_BY_UPGRADES, ownedBy, tagMap } from "../kit";
import { goneIf } from "../ownership/gone";

export const cluster = defineListing({
  type: "aws_redshift_cluster",
  service: "redshift",
  permissions: ["redshift:DescribeClusters"],
  list: (aws) =>
    listAll(aws.client(RedshiftClient), paginateDescribeClusters, { MaxRecords: 100 }, (page) => page.Clusters),
  importId: ({ ClusterIdentifier }) => ClusterIdentifier,
  owner: ({ ClusterStatus }) => goneIf(ClusterStatus, "deleting", "final-snapshot"),
  identify: ({ ClusterIdentifier: id, VpcId, Tags }) => ({
    name: id,
    vpcId: VpcId,
    tags: tagMap(Tags),
    exposes: { id },
  }),
  holdsData: true,
  arn: { kind: "redshift:cluster", id: "{rest}" },
  terraformer: "redshift",
  cloudFormation: "AWS::Redshift::Cluster",
  moves: { cluster_version: { reason: MOVED_BY_UPGRADES, when: { field: "allow_version_upgrade", equals: true } } },
  // Naming the snapshot would send AWS an empty modification. With no name, a destroy is refused.
  adopted: { settings: { skip_final_snapshot: false } },
});

export const eventSubscription = defineListing({
  type: "aws_redshift_event_subscription",
  service: "redshift",
  permissions: ["redshift:DescribeEventSubscriptions"],
  list: (aws) =>
    listAll(
      aws.client(RedshiftClient),
      paginateDescribeEventSubscriptions,
      { MaxRecords: 100 },
      (page) => page.EventSubscriptionsList,
    ),
  importId: ({ CustSubscriptionId }) => CustSubscriptionId,
  identify: ({ CustSubscriptionId, Tags }) => ({ name: CustSubscriptionId, tags: tagMap(Tags) }),
  terraformer: "redshift",
});

export const parameterGroup = defineListing({
  type: "aws_redshift_parameter_group",
  service: "redshift",
  permissions: ["redshift:DescribeClusterParameterGroups"],
  list: (aws) =>
    listAll(
      aws.client(RedshiftClient),
      paginateDescribeClusterParameterGroups,
      { MaxRecords: 100 },
      (page) => page.ParameterGroups,
    ),
  importId: ({ ParameterGroupName }) => ParameterGroupName,
  owner: ({ ParameterGroupName }) =>
    ParameterGroupName?.startsWith("default.") ? ownedBy("AWS", "its name starts with default.") : undefined,
  identify: ({ ParameterGroupName: name, Tags }) => ({ name, tags: tagMap(Tags), exposes: { name } }),
  arn: { kind: "redshift:parametergroup", id: "{rest}" },
  terraformer: "redshift",
  cloudFormation: "AWS::Redshift::ClusterParameterGroup",
});

export const snapshotSchedule = defineListing({
  type: "aws_redshift_snapshot_schedule",
  service: "redshift",
  permissions: ["redshift:DescribeSnapshotSchedules"],
  list: (aws) =>
    listAll(
      aws.client(RedshiftClient),
      paginateDescribeSnapshotSchedules,
      { MaxRecords: 100 },
      (page) => page.SnapshotSchedules,
    ),
  importId: ({ ScheduleIdentifier }) => ScheduleIdentifier,
  identify: ({ ScheduleIdentifier: id, Tags }) => ({ name: id, tags: tagMap(Tags), exposes: { id } }),
  terraformer: "redshift",
});

export const snapshotScheduleAssociation = defineListing({
  type: "aws_redshift_snapshot_schedule_association",
  service: "redshift",
  permissions: [],
  parents: [snapshotSchedule],
  list: (_aws, { AssociatedClusters, ScheduleIdentifier }) =>
    AssociatedClusters?.map(({ ClusterIdentifier }) => ({ ClusterIdentifier, ScheduleIdentifier })),
  importId: ({ ClusterIdentifier, ScheduleIdentifier }) => joinId("/", ClusterIdentifier, ScheduleIdentifier),
  identify: ({ ClusterIdentifier }) => ({ suffix: ClusterIdentifier }),
  terraformer: "redshift",
});

export const subnetGroup = defineListing({
  type: "aws_redshift_subnet_group",
  service: "redshift",
  permissions: ["redshift:DescribeClusterSubnetGroups"],
  list: (aws) =>
    listAll(
      aws.client(RedshiftClient),
      paginateDescribeClusterSubnetGroups,
      { MaxRecords: 100 },
      (page) => page.ClusterSubnetGroups,
    ),
  importId: ({ ClusterSubnetGroupName }) => ClusterSubnetGroupName,
  owner: ({ ClusterSubnetGroupName }) =>
    ClusterSubnetGroupName === "default" ? ownedBy("AWS", "the name default is reserved") : undefined,
  identify: ({ ClusterSubnetGroupName: name, VpcId, Tags }) => ({
    name,
    vpcId: VpcId,
    tags: tagMap(Tags),
    exposes: { name },
  }),
  arn: { kind: "redshift:subnetgroup", id: "{rest}" },
  terraformer: "redshift",
  cloudFormation: "AWS::Redshift::ClusterSubnetGroup",
});
