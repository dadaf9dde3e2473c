import type { NetworkAcl, NetworkAclEntry } from "@aws-sdk/client-ec2";
import type { NetworkAclConfig } from "@cdktf/provider-aws/lib/network-acl";
import { defineGenerator, ownedByAnotherAccount, tagMap, waive, type Draft } from "../kit";
import { networkAclHooks } from "./hooks";
import { allNetworkAcls } from "./listings";

/** Rules from this number up are the closing denials that every ACL has, and nobody can change. */
const firstFixedRule = 32767;

export function editableRules(acl: NetworkAcl): NetworkAclEntry[] {
  return (acl.Entries ?? []).filter(({ RuleNumber = firstFixedRule }) => RuleNumber < firstFixedRule);
}

const rulesStandAlone = waive("each rule is its own aws_network_acl_rule");

export const networkAcl = defineGenerator({
  type: "aws_network_acl",
  service: "nacl",
  permissions: ["ec2:DescribeNetworkAcls"],
  list: async (aws) => (await allNetworkAcls(aws)).filter((acl) => !acl.IsDefault),
  importId: (acl) => acl.NetworkAclId,
  owner: (acl, aws) => ownedByAnotherAccount(acl.OwnerId, aws.account),
  identify: (acl) => ({ vpcId: acl.VpcId, exposes: { id: acl.NetworkAclId } }),
  config: (acl): Draft<NetworkAclConfig, "aws_network_acl"> => ({
    vpcId: acl.VpcId,
    subnetIds: acl.Associations?.map(({ SubnetId }) => SubnetId),
    ingress: rulesStandAlone,
    egress: rulesStandAlone,
    tags: tagMap(acl.Tags),
  }),
  links: { vpcId: "aws_vpc", subnetIds: "aws_subnet" },
  arn: { kind: "ec2:network-acl", id: "{rest}" },
  terraformer: "nacl",
  cloudFormation: "AWS::EC2::NetworkAcl",
  hooks: networkAclHooks,
});
