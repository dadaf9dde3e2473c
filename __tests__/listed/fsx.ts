import { defineSeeds } from "../rig/seeds";

export default defineSeeds({
  seeds: [
    { call: "ec2 CreateVpc", input: { CidrBlock: "10.64.0.0/16" }, as: "vpc" },
    {
      call: "ec2 CreateSubnet",
      input: { VpcId: "{{vpc.Vpc.VpcId}}", CidrBlock: "10.64.0.0/24", AvailabilityZone: "{{region}}a" },
      as: "a",
    },
    {
      call: "ec2 CreateSubnet",
      input: { VpcId: "{{vpc.Vpc.VpcId}}", CidrBlock: "10.64.1.0/24", AvailabilityZone: "{{region}}b" },
      as: "b",
    },
    {
      call: "fsx CreateFileSystem",
      input: {
        FileSystemType: "LUSTRE",
        StorageCapacity: 1200,
        StorageType: "SSD",
        SubnetIds: ["{{a.Subnet.SubnetId}}"],
        LustreConfiguration: { DeploymentType: "SCRATCH_2" },
      },
      as: "lustre",
      type: "aws_fsx_lustre_file_system",
      holds: { storage_capacity: 1200 },
    },
    {
      call: "fsx CreateFileSystem",
      input: {
        FileSystemType: "WINDOWS",
        StorageCapacity: 64,
        StorageType: "SSD",
        SubnetIds: ["{{a.Subnet.SubnetId}}"],
        WindowsConfiguration: {
          DeploymentType: "SINGLE_AZ_1",
          ThroughputCapacity: 32,
          AutomaticBackupRetentionDays: 7,
        },
      },
      type: "aws_fsx_windows_file_system",
      holds: { throughput_capacity: 32 },
    },
    {
      call: "fsx CreateFileSystem",
      input: {
        FileSystemType: "ONTAP",
        StorageCapacity: 1024,
        StorageType: "SSD",
        SubnetIds: ["{{a.Subnet.SubnetId}}"],
        OntapConfiguration: {
          DeploymentType: "SINGLE_AZ_1",
          ThroughputCapacity: 128,
          ThroughputCapacityPerHAPair: 128,
          HAPairs: 1,
          PreferredSubnetId: "{{a.Subnet.SubnetId}}",
        },
      },
      type: "aws_fsx_ontap_file_system",
      holds: { storage_capacity: 1024 },
    },
  ],
});
