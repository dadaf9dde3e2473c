import { defineSeeds } from "../rig/seeds";

export default defineSeeds({
  seeds: [
    { call: "ec2 CreateVpc", input: { CidrBlock: "10.72.0.0/16" }, as: "vpc" },
    {
      call: "ec2 CreateSubnet",
      input: { VpcId: "{{vpc.Vpc.VpcId}}", CidrBlock: "10.72.0.0/24", AvailabilityZone: "{{region}}a" },
      as: "subnetA",
    },
    {
      call: "ec2 CreateSubnetCidrReservation",
      input: { SubnetId: "{{subnetA.Subnet.SubnetId}}", Cidr: "10.72.0.16/28", ReservationType: "prefix" },
      type: "aws_ec2_subnet_cidr_reservation",
      holds: { cidr_block: "10.72.0.16/28" },
    },
  ],
});
