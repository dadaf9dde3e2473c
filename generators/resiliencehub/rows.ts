import { defineListed } from "../kit";

export const policy = defineListed({
  type: "aws_resiliencehub_resiliency_policy",
  service: "resiliencehub",
  api: "resiliencehub",
  operation: "ListResiliencyPolicies",
  items: "resiliencyPolicies",
  id: "{policyArn}",
  name: "{policyName}",
  tags: "tags",
  exposes: { arn: "{policyArn}" },
});
