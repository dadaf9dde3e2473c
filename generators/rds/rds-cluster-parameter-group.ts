import { paginateDescribeDBClusterParameters, RDSClient } from "@aws-sdk/client-rds";
import type { RdsClusterParameterGroupConfig } from "@cdktf/provider-aws/lib/rds-cluster-parameter-group";
import { defineGenerator, listAll, type Draft } from "../kit";
import { nameIsKnown } from "./database";
import { allDbClusterParameterGroups, isOtherEngine, rdsTags } from "./listings";
import { parameterBlock, stockGroupVerdict } from "./parameters";

export const rdsClusterParameterGroup = defineGenerator({
  type: "aws_rds_cluster_parameter_group",
  service: "rds",
  permissions: ["rds:DescribeDBClusterParameterGroups", "rds:DescribeDBClusterParameters", "rds:ListTagsForResource"],
  list: async (aws) =>
    (await allDbClusterParameterGroups(aws)).filter((group) => !isOtherEngine(group.DBParameterGroupFamily)),
  importId: (group) => group.DBClusterParameterGroupName,
  owner: (group) => stockGroupVerdict(group.DBClusterParameterGroupName),
  read: async (group, aws) => ({
    group,
    parameters: await listAll(
      aws.client(RDSClient),
      paginateDescribeDBClusterParameters,
      { DBClusterParameterGroupName: group.DBClusterParameterGroupName, Source: "user", MaxRecords: 100 },
      (page) => page.Parameters,
    ),
    tags: await rdsTags(aws, group.DBClusterParameterGroupArn),
  }),
  identify: ({ group }) => ({
    exposes: { name: group.DBClusterParameterGroupName, arn: group.DBClusterParameterGroupArn },
  }),
  config: ({ group, parameters, tags }): Draft<RdsClusterParameterGroupConfig, "aws_rds_cluster_parameter_group"> => ({
    name: group.DBClusterParameterGroupName,
    namePrefix: nameIsKnown,
    family: group.DBParameterGroupFamily,
    description: group.Description ?? "",
    parameter: parameters.map(parameterBlock),
    tags,
  }),
  arn: { kind: "rds:cluster-pg", id: "{rest}" },
  cloudFormation: { type: "AWS::RDS::DBClusterParameterGroup", key: "{id|lower}" },
});
