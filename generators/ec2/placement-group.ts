import { DescribePlacementGroupsCommand, EC2Client } from "@aws-sdk/client-ec2";
import type { PlacementGroupConfig } from "@cdktf/provider-aws/lib/placement-group";
import { checked, defineGenerator, ownedByAnotherAccount, tagMap, unless, type Draft } from "../kit";
import { ownedByOperator } from "./owners";
import { goneByState } from "./state";

export const placementGroup = defineGenerator({
  type: "aws_placement_group",
  service: "ec2_instance",
  permissions: ["ec2:DescribePlacementGroups"],
  list: async (aws) => (await aws.client(EC2Client).send(new DescribePlacementGroupsCommand({}))).PlacementGroups,
  importId: (group) => group.GroupName,
  owner: ({ State, Operator, GroupArn }, aws) =>
    goneByState(State) ?? ownedByOperator(Operator) ?? ownedByAnotherAccount(GroupArn?.split(":")[4], aws.account),
  identify: (group) => ({ exposes: { name: group.GroupName, placement_group_id: group.GroupId, arn: group.GroupArn } }),
  config: (group): Draft<PlacementGroupConfig, "aws_placement_group"> => ({
    name: group.GroupName,
    strategy: checked(group.Strategy),
    partitionCount: group.PartitionCount || undefined,
    spreadLevel: checked(unless(group.SpreadLevel, "rack")),
    tags: tagMap(group.Tags),
  }),
  arn: { kind: "ec2:placement-group" },
  cloudFormation: "AWS::EC2::PlacementGroup",
});
