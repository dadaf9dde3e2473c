import { defineType } from "../kit";

export const byId = [
  defineType({ type: "aws_vpclattice_service_network", arn: { kind: "vpc-lattice:servicenetwork", id: "{rest}" } }),
  defineType({ type: "aws_vpclattice_target_group", arn: { kind: "vpc-lattice:targetgroup", id: "{rest}" } }),
];
