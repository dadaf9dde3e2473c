import { defineListed } from "../kit";

export const rule = defineListed({
  type: "aws_rbin_rule",
  service: "rbin",
  api: "rbin",
  operation: "ListRules",
  input: ["EBS_SNAPSHOT", "EC2_IMAGE", "EBS_VOLUME"].map((ResourceType) => ({ ResourceType })),
  // A region that cannot yet retain a kind of resource calls it invalid.
  noneOn: ["ValidationException"],
  items: "Rules",
  id: "{Identifier}",
  name: "{Description ?? input.ResourceType}",
  exposes: { arn: "{RuleArn}" },
});
