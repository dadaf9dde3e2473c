import { defineSeeds } from "../rig/seeds";

export default defineSeeds({
  seeds: [
    { call: "ec2 CreateVpc", input: { CidrBlock: "10.79.0.0/16" }, as: "vpc" },
    {
      call: "ec2 CreateSecurityGroup",
      input: { GroupName: "everywhere", Description: "Used in two VPCs", VpcId: "{{vpc.Vpc.VpcId}}" },
      as: "group",
    },
    { call: "ec2 CreateVpc", input: { CidrBlock: "10.80.0.0/16" }, as: "other" },
    {
      call: "ec2 AssociateSecurityGroupVpc",
      input: { GroupId: "{{group.GroupId}}", VpcId: "{{other.Vpc.VpcId}}" },
      type: "aws_vpc_security_group_vpc_association",
      plans: { vpc_id: "{{other.Vpc.VpcId}}" },
    },
  ],
});
