import type { IpPermission, SecurityGroup } from "@aws-sdk/client-ec2";
import type { DefaultSecurityGroupConfig } from "@cdktf/provider-aws/lib/default-security-group";
import { awsDefault, defineGenerator, ownedByAnotherAccount, tagMap, type Draft } from "../kit";
import { defaultName } from "./default-name";
import { securityGroupHooks } from "./hooks";
import { allSecurityGroups } from "./listings";
import { onlyOnDelete, rulesStandAlone } from "./security-group";
import { hasUserTags, ruleSources } from "./values";

/** The rules as one comparable line of protocols and peers. */
function summary(permissions: readonly IpPermission[] = []): string {
  return permissions
    .flatMap(({ IpProtocol, IpRanges = [], Ipv6Ranges = [], PrefixListIds = [], UserIdGroupPairs = [] }) =>
      [
        ...IpRanges.map((range) => range.CidrIp),
        ...Ipv6Ranges.map((range) => range.CidrIpv6),
        ...PrefixListIds.map((list) => list.PrefixListId),
        ...UserIdGroupPairs.map((pair) => pair.GroupId),
      ].map((peer) => `${IpProtocol} ${peer}`),
    )
    .sort()
    .join();
}

function isUntouched(group: SecurityGroup): boolean {
  return (
    !hasUserTags(group.Tags) &&
    summary(group.IpPermissions) === `-1 ${group.GroupId}` &&
    ["-1 0.0.0.0/0", "-1 0.0.0.0/0,-1 ::/0"].includes(summary(group.IpPermissionsEgress))
  );
}

export const defaultSecurityGroup = defineGenerator({
  type: "aws_default_security_group",
  service: "sg",
  permissions: ["ec2:DescribeSecurityGroups", "ec2:DescribeVpcs"],
  list: async (aws) => (await allSecurityGroups(aws)).filter((group) => group.GroupName === "default"),
  importId: (group) => group.GroupId,
  owner: (group, aws) =>
    ownedByAnotherAccount(group.OwnerId, aws.account) ??
    (isUntouched(group) ? awsDefault("it is the VPC's default group, with the stock rules") : undefined),
  read: async (group, aws) => ({ ...group, name: await defaultName(group, "default group", aws) }),
  identify: (group) => ({
    name: group.name,
    vpcId: group.VpcId,
    exposes: { id: group.GroupId, arn: group.SecurityGroupArn },
  }),
  config: (group): Draft<DefaultSecurityGroupConfig, "aws_default_security_group"> => ({
    vpcId: group.VpcId,
    ingress: rulesStandAlone,
    egress: rulesStandAlone,
    revokeRulesOnDelete: onlyOnDelete,
    tags: tagMap(group.Tags),
  }),
  links: { vpcId: "aws_vpc" },
  crashesWithout: ruleSources,
  sameAs: ["aws_security_group"],
  vpcAnchor: true,
  hooks: securityGroupHooks,
});
