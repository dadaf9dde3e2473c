import type { DbSubnetGroupConfig } from "@cdktf/provider-aws/lib/db-subnet-group";
import { defineGenerator, ownedBy, type Draft } from "../kit";
import { nameIsKnown } from "./database";
import { allDbSubnetGroups, rdsTags } from "./listings";

export const dbSubnetGroup = defineGenerator({
  type: "aws_db_subnet_group",
  service: "rds",
  permissions: ["rds:DescribeDBSubnetGroups", "rds:ListTagsForResource"],
  list: allDbSubnetGroups,
  importId: (group) => group.DBSubnetGroupName,
  owner: (group) => (group.DBSubnetGroupName === "default" ? ownedBy("AWS", "its name is default") : undefined),
  read: async (group, aws) => ({ group, tags: await rdsTags(aws, group.DBSubnetGroupArn) }),
  identify: ({ group }) => ({
    vpcId: group.VpcId,
    exposes: { name: group.DBSubnetGroupName, arn: group.DBSubnetGroupArn },
  }),
  config: ({ group, tags }): Draft<DbSubnetGroupConfig, "aws_db_subnet_group"> => ({
    name: group.DBSubnetGroupName,
    namePrefix: nameIsKnown,
    description: group.DBSubnetGroupDescription ?? "",
    subnetIds: group.Subnets?.map((subnet) => subnet.SubnetIdentifier),
    tags,
  }),
  links: { subnetIds: "aws_subnet" },
  lookup: { kind: "subnet_group", by: { name: "{name}" }, gives: ["name", "arn"] },
  arn: { kind: "rds:subgrp", id: "{rest}" },
  terraformer: "rds",
  cloudFormation: [
    { type: "AWS::DocDB::DBSubnetGroup", rank: 1 },
    { type: "AWS::RDS::DBSubnetGroup", key: "{id|lower}" },
  ],
  vpcAnchor: true,
  diagram: { label: "database subnet group", rank: 170 },
});
