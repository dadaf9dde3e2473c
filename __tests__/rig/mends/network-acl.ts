import { defineMends, edit, list } from "../mend";

/** moto forgets a rule's ICMP type and code. */
export default defineMends("ec2", {
  CreateNetworkAclEntry: edit((_body, call) => {
    const { NetworkAclId, RuleNumber, Egress, "Icmp.Type": type, "Icmp.Code": code } = call.params;
    call.state("icmp rules").set(`${NetworkAclId} ${RuleNumber} ${Egress}`, type && { type, code });
  }),
  DescribeNetworkAcls: edit((body, call) => {
    for (const acl of list(body, "networkAclSet", "item")) {
      for (const rule of list(acl, "entrySet", "item")) {
        rule.icmpTypeCode ??= call.state("icmp rules").get(`${acl.networkAclId} ${rule.ruleNumber} ${rule.egress}`);
      }
    }
  }),
});
