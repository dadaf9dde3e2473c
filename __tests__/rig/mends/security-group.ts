import { type Call, defineMends, edit, type Handler, list } from "../mend";

/** A VPC's default group starts with a rule that admits its own members. moto leaves it out. */
async function addSelfRule(call: Call, vpcId: string) {
  const { body } = await call.moto("DescribeSecurityGroups", {
    "Filter.1.Name": "vpc-id",
    "Filter.1.Value.1": vpcId,
    "Filter.2.Name": "group-name",
    "Filter.2.Value.1": "default",
  });
  for (const { groupId } of list(body, "securityGroupInfo", "item")) {
    await call.moto("AuthorizeSecurityGroupIngress", {
      GroupId: groupId,
      "IpPermissions.1.IpProtocol": "-1",
      "IpPermissions.1.Groups.1.GroupId": groupId,
    });
  }
}

async function mendDefaultVpc(call: Call) {
  const { body } = await call.moto("DescribeVpcs", { "Filter.1.Name": "is-default", "Filter.1.Value.1": "true" });
  for (const { vpcId } of list(body, "vpcSet", "item")) await addSelfRule(call, vpcId);
}

const withDefaultVpcMended: Handler = async (call) => {
  const regions = call.state<Promise<void>>("regions whose default group is mended");
  if (!regions.has(call.region)) regions.set(call.region, mendDefaultVpc(call));
  await regions.get(call.region);
};

/** moto keeps a rule's description only where its peer is an address range. */
const rememberDescriptions = edit((body, call) => {
  const peers = list(call.input, "IpPermissions").flatMap((permission) => [
    ...list(permission, "Groups"),
    ...list(permission, "PrefixListIds"),
  ]);
  for (const rule of list(body, "securityGroupRuleSet", "item")) {
    const id = rule.prefixListId ?? rule.referencedGroupInfo?.groupId;
    const peer = id && peers.findLast(({ GroupId, PrefixListId }) => (GroupId ?? PrefixListId) === id);
    if (peer?.Description) call.state("rule descriptions").set(rule.securityGroupRuleId, peer.Description);
  }
});

export const stockRules = defineMends("ec2", {
  CreateVpc: edit((body, call) => addSelfRule(call, body.vpc.vpcId)),
  DescribeSecurityGroups: withDefaultVpcMended,
  DescribeSecurityGroupRules: withDefaultVpcMended,
});

export const descriptions = defineMends("ec2", {
  AuthorizeSecurityGroupIngress: rememberDescriptions,
  AuthorizeSecurityGroupEgress: rememberDescriptions,
  DescribeSecurityGroupRules: edit((body, call) => {
    for (const rule of list(body, "securityGroupRuleSet", "item")) {
      rule.description ??= call.state("rule descriptions").get(rule.securityGroupRuleId);
    }
  }),
});
