import type { SecurityGroup } from "@aws-sdk/client-ec2";
import type { SecurityGroupConfig } from "@cdktf/provider-aws/lib/security-group";
import { defineGenerator, keep, ownedBy, ownedByAnotherAccount, tagMap, waive, type Draft, type Verdict } from "../kit";
import { securityGroupHooks } from "./hooks";
import { allSecurityGroups } from "./listings";
import { ruleSources } from "./values";

export const rulesStandAlone = waive("each rule is its own resource, so that groups can refer to each other");
export const onlyOnDelete = waive("it only tells Terraform how to delete the group");

const serviceByName: readonly (readonly [RegExp, string])[] = [
  [/^GuardDutyManagedSecurityGroup-vpc-/, "GuardDuty"],
  [/^eks-cluster-sg-.+-\d+$/, "EKS"],
  [/^ElasticMapReduce-(master|slave|Master-Private|Slave-Private|ServiceAccess)$/, "EMR"],
  [/^d-[0-9a-f]{10}_controllers$/, "Directory Service"],
  [/^d-[0-9a-f]{10}_workspacesMembers$/, "WorkSpaces"],
  [/^eks-remoteAccess-[0-9a-f-]{36}$/, "EKS"],
  // The balancer's name is "a" and the start of the Kubernetes service's uid.
  [/^k8s-elb-a[0-9a-f]{31}$/, "Kubernetes"],
  [/^FMManagedSecurityGroup[0-9a-f-]{36}-sg-/, "Firewall Manager"],
  [/^CloudFront-VPCOrigins-Service-SG$/, "CloudFront"],
  [/^security-group-for-(in|out)bound-nfs-d-[0-9a-z]{12}$/, "SageMaker"],
];

function serviceOwner({ GroupName: name = "" }: SecurityGroup): Verdict | undefined {
  const service = serviceByName.find(([form]) => form.test(name))?.[1];
  return service ? ownedBy(service, `its name is ${name}`) : undefined;
}

export const securityGroup = defineGenerator({
  type: "aws_security_group",
  service: "sg",
  permissions: ["ec2:DescribeSecurityGroups"],
  list: async (aws) => (await allSecurityGroups(aws)).filter((group) => group.GroupName !== "default"),
  importId: (group) => group.GroupId,
  traits: (group) => ({
    name: group.GroupName,
    // A stack knows a group that has no VpcId by its name. Another VPC may have a group of that name too.
    physicalId: "aws:cloudformation:stack-id" in tagMap(group.Tags) ? group.GroupName : undefined,
  }),
  owner: (group, aws) => ownedByAnotherAccount(group.OwnerId, aws.account) ?? serviceOwner(group),
  identify: (group) => ({ vpcId: group.VpcId, exposes: { id: group.GroupId, arn: group.SecurityGroupArn } }),
  config: (group): Draft<SecurityGroupConfig, "aws_security_group"> => ({
    name: group.GroupName,
    namePrefix: waive("it conflicts with name"),
    // Left out, it would become the provider's own text, which replaces the group.
    description: keep(group.Description ?? ""),
    vpcId: group.VpcId,
    ingress: rulesStandAlone,
    egress: rulesStandAlone,
    revokeRulesOnDelete: onlyOnDelete,
    tags: tagMap(group.Tags),
  }),
  links: { vpcId: "aws_vpc" },
  crashesWithout: ruleSources,
  lookup: { kind: "security_group", by: { name: "{name}" }, mayRepeat: true, gives: ["id", "arn"] },
  arn: { kind: "ec2:security-group", id: "{rest}" },
  terraformer: "sg",
  cloudFormation: "AWS::EC2::SecurityGroup",
  vpcAnchor: true,
  hooks: securityGroupHooks,
});
