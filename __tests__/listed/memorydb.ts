import { defineSeeds } from "../rig/seeds";

export default defineSeeds({
  seeds: [
    { call: "ec2 CreateVpc", input: { CidrBlock: "10.62.0.0/16" }, as: "vpc" },
    {
      call: "ec2 CreateSubnet",
      input: { VpcId: "{{vpc.Vpc.VpcId}}", CidrBlock: "10.62.0.0/24", AvailabilityZone: "{{region}}a" },
      as: "a",
    },
    {
      call: "ec2 CreateSubnet",
      input: { VpcId: "{{vpc.Vpc.VpcId}}", CidrBlock: "10.62.1.0/24", AvailabilityZone: "{{region}}b" },
      as: "b",
    },
    {
      call: "memorydb CreateSubnetGroup",
      input: {
        SubnetGroupName: "private",
        Description: "Private",
        SubnetIds: ["{{a.Subnet.SubnetId}}", "{{b.Subnet.SubnetId}}"],
      },
      type: "aws_memorydb_subnet_group",
      holds: { description: "Private" },
    },
    {
      call: "memorydb CreateCluster",
      input: { ClusterName: "scores", NodeType: "db.t4g.small", ACLName: "open-access", SubnetGroupName: "private" },
      type: "aws_memorydb_cluster",
      holds: { node_type: "db.t4g.small" },
    },
    {
      call: "memorydb CreateSnapshot",
      input: { ClusterName: "scores", SnapshotName: "launch" },
      type: "aws_memorydb_snapshot",
      holds: { name: "launch" },
    },
  ],
});
