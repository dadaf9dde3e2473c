import { beingDeleted, defineListed, ownedBy } from "../kit";

const memorydb = { service: "memorydb", api: "memorydb" };

export const cluster = defineListed({
  type: "aws_memorydb_cluster",
  ...memorydb,
  operation: "DescribeClusters",
  items: "Clusters",
  id: "{Name}",
  name: "{Name}",
  exposes: { name: "{Name}", arn: "{ARN}" },
  holdsData: true,
  rules: [{ when: { field: "Status", equals: "deleting" }, verdict: beingDeleted("its state says so") }],
  adopted: { settings: { final_snapshot_name: "{id|finalSnapshot}" } },
});

export const multiRegionCluster = defineListed({
  type: "aws_memorydb_multi_region_cluster",
  ...memorydb,
  scope: "global",
  regions: ["us-east-1"],
  operation: "DescribeMultiRegionClusters",
  items: "MultiRegionClusters",
  id: "{MultiRegionClusterName}",
  name: "{MultiRegionClusterName|after -}",
  exposes: { multi_region_cluster_name: "{MultiRegionClusterName}", arn: "{ARN}" },
  rules: [{ when: { field: "Status", equals: "deleting" }, verdict: beingDeleted("its state says so") }],
  holdsData: true,
});

export const acl = defineListed({
  type: "aws_memorydb_acl",
  ...memorydb,
  operation: "DescribeACLs",
  items: "ACLs",
  id: "{Name}",
  name: "{Name}",
  exposes: { name: "{Name}", arn: "{ARN}" },
  rules: [
    { when: { field: "Name", equals: "open-access" }, verdict: ownedBy("AWS", "its name is open-access") },
    { when: { field: "Status", equals: "deleting" }, verdict: beingDeleted("its state says so") },
  ],
});

export const user = defineListed({
  type: "aws_memorydb_user",
  ...memorydb,
  operation: "DescribeUsers",
  items: "Users",
  id: "{Name}",
  name: "{Name}",
  exposes: { user_name: "{Name}", arn: "{ARN}" },
  rules: [
    { when: { field: "Name", equals: "default" }, verdict: ownedBy("AWS", "its name is default") },
    { when: { field: "Status", equals: "deleting" }, verdict: beingDeleted("its state says so") },
  ],
});

export const parameterGroup = defineListed({
  type: "aws_memorydb_parameter_group",
  ...memorydb,
  operation: "DescribeParameterGroups",
  items: "ParameterGroups",
  id: "{Name}",
  name: "{Name}",
  exposes: { name: "{Name}", arn: "{ARN}" },
  rules: [{ when: { field: "Name", prefix: "default." }, verdict: ownedBy("AWS", "its name starts with default.") }],
});

export const subnetGroup = defineListed({
  type: "aws_memorydb_subnet_group",
  ...memorydb,
  operation: "DescribeSubnetGroups",
  items: "SubnetGroups",
  id: "{Name}",
  name: "{Name}",
  vpcId: "{VpcId}",
  exposes: { name: "{Name}", arn: "{ARN}" },
  rules: [{ when: { field: "Name", equals: "default" }, verdict: ownedBy("AWS", "its name is default") }],
  vpcAnchor: true,
});

export const snapshot = defineListed({
  type: "aws_memorydb_snapshot",
  ...memorydb,
  operation: "DescribeSnapshots",
  items: "Snapshots",
  id: "{Name}",
  name: "{Name}",
  exposes: { arn: "{ARN}" },
  holdsData: true,
  rules: [
    {
      when: { field: "Source", equals: ["automated", "system"] },
      verdict: ownedBy("MemoryDB", "it is an automatic snapshot"),
    },
    { when: { field: "Status", equals: "deleting" }, verdict: beingDeleted("its state says so") },
  ],
});
