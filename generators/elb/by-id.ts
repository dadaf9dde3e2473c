import { defineType } from "../kit";

export const byId = [
  defineType({ type: "aws_lb_trust_store", arn: { kind: "elasticloadbalancing:truststore", id: "{arn}" } }),
];
