import { paginateDescribeDBParameterGroups, paginateDescribeDBParameters, RDSClient } from "@aws-sdk/client-rds";
import type { DbParameterGroupConfig } from "@cdktf/provider-aws/lib/db-parameter-group";
import { defineGenerator, listAll, type Draft } from "../kit";
import { nameIsKnown, terraformSwitch } from "./database";
import { isNeptune, rdsTags } from "./listings";
import { parameterBlock, stockGroupVerdict } from "./parameters";

export const dbParameterGroup = defineGenerator({
  type: "aws_db_parameter_group",
  service: "rds",
  permissions: ["rds:DescribeDBParameterGroups", "rds:DescribeDBParameters", "rds:ListTagsForResource"],
  list: (aws) =>
    listAll(aws.client(RDSClient), paginateDescribeDBParameterGroups, { MaxRecords: 100 }, (page) =>
      page.DBParameterGroups?.filter((group) => !isNeptune(group.DBParameterGroupFamily)),
    ),
  importId: (group) => group.DBParameterGroupName,
  owner: (group) => stockGroupVerdict(group.DBParameterGroupName),
  read: async (group, aws) => ({
    group,
    parameters: await listAll(
      aws.client(RDSClient),
      paginateDescribeDBParameters,
      { DBParameterGroupName: group.DBParameterGroupName, Source: "user", MaxRecords: 100 },
      (page) => page.Parameters,
    ),
    tags: await rdsTags(aws, group.DBParameterGroupArn),
  }),
  identify: ({ group }) => ({ exposes: { name: group.DBParameterGroupName, arn: group.DBParameterGroupArn } }),
  config: ({ group, parameters, tags }): Draft<DbParameterGroupConfig, "aws_db_parameter_group"> => ({
    name: group.DBParameterGroupName,
    namePrefix: nameIsKnown,
    family: group.DBParameterGroupFamily,
    description: group.Description ?? "",
    parameter: parameters.map(parameterBlock),
    skipDestroy: terraformSwitch,
    tags,
  }),
  arn: { kind: "rds:pg", id: "{rest}" },
  terraformer: "rds",
  cloudFormation: { type: "AWS::RDS::DBParameterGroup", key: "{id|lower}" },
});
