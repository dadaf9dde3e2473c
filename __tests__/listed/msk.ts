import { defineSeeds } from "../rig/seeds";

export default defineSeeds({
  seeds: [
    { call: "ec2 CreateVpc", input: { CidrBlock: "10.65.0.0/16" }, as: "vpc" },
    {
      call: "ec2 CreateSubnet",
      input: { VpcId: "{{vpc.Vpc.VpcId}}", CidrBlock: "10.65.0.0/24", AvailabilityZone: "{{region}}a" },
      as: "a",
    },
    {
      call: "ec2 CreateSubnet",
      input: { VpcId: "{{vpc.Vpc.VpcId}}", CidrBlock: "10.65.1.0/24", AvailabilityZone: "{{region}}b" },
      as: "b",
    },
    {
      call: "kafka CreateClusterV2",
      input: {
        ClusterName: "events",
        Serverless: {
          VpcConfigs: [
            {
              SubnetIds: ["{{a.Subnet.SubnetId}}", "{{b.Subnet.SubnetId}}"],
              SecurityGroupIds: ["sg-0123456789abcdef0"],
            },
          ],
          ClientAuthentication: { Sasl: { Iam: { Enabled: true } } },
        },
      },
      type: "aws_msk_serverless_cluster",
      holds: { cluster_name: "events" },
    },
  ],
});
