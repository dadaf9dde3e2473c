import { defineSeeds } from "../rig/seeds";

export default defineSeeds({
  seeds: [
    { call: "ec2 CreateVpc", input: { CidrBlock: "10.77.0.0/16" }, as: "vpc" },
    {
      call: "ec2 CreateSubnet",
      input: { VpcId: "{{vpc.Vpc.VpcId}}", CidrBlock: "10.77.0.0/24", AvailabilityZone: "{{region}}a" },
      as: "a",
    },
    {
      call: "ec2 CreateSubnet",
      input: { VpcId: "{{vpc.Vpc.VpcId}}", CidrBlock: "10.77.1.0/24", AvailabilityZone: "{{region}}b" },
      as: "b",
    },
    {
      call: "ds CreateMicrosoftAD",
      input: {
        Name: "corp.example.com",
        Password: "Not-a-real-1",
        VpcSettings: { VpcId: "{{vpc.Vpc.VpcId}}", SubnetIds: ["{{a.Subnet.SubnetId}}", "{{b.Subnet.SubnetId}}"] },
      },
      as: "directory",
    },
    {
      call: "ds CreateLogSubscription",
      input: { DirectoryId: "{{directory.DirectoryId}}", LogGroupName: "/directory/corp" },
      type: "aws_directory_service_log_subscription",
      holds: { log_group_name: "/directory/corp" },
    },
  ],
});
