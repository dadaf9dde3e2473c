import { beingDeleted, defineListed, ownedBy } from "../kit";

const dax = { service: "dax", api: "dax" };

/** How a region without DAX answers. */
const notOffered = [{ name: "InvalidParameterValueException", message: /Access Denied to API Version/ }];

export const cluster = defineListed({
  type: "aws_dax_cluster",
  ...dax,
  operation: "DescribeClusters",
  noneOn: notOffered,
  items: "Clusters",
  id: "{ClusterName}",
  name: "{ClusterName}",
  exposes: { arn: "{ClusterArn}" },
  rules: [{ when: { field: "Status", equals: "deleting" }, verdict: beingDeleted("its state says so") }],
  holdsData: true,
});

export const parameterGroup = defineListed({
  type: "aws_dax_parameter_group",
  ...dax,
  operation: "DescribeParameterGroups",
  noneOn: notOffered,
  items: "ParameterGroups",
  id: "{ParameterGroupName}",
  name: "{ParameterGroupName}",
  exposes: { name: "{ParameterGroupName}" },
  rules: [
    {
      when: { field: "ParameterGroupName", prefix: "default." },
      verdict: ownedBy("AWS", "its name starts with default."),
    },
  ],
});

export const subnetGroup = defineListed({
  type: "aws_dax_subnet_group",
  ...dax,
  operation: "DescribeSubnetGroups",
  noneOn: notOffered,
  items: "SubnetGroups",
  id: "{SubnetGroupName}",
  name: "{SubnetGroupName}",
  vpcId: "{VpcId}",
  exposes: { name: "{SubnetGroupName}" },
  rules: [{ when: { field: "SubnetGroupName", equals: "default" }, verdict: ownedBy("AWS", "its name is default") }],
  vpcAnchor: true,
});
