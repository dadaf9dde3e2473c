import { defineListed, ownedBy } from "../kit";

export const resourcePolicy = defineListed({
  type: "aws_cloudwatch_log_resource_policy",
  service: "logs",
  api: "logs",
  operation: "DescribeResourcePolicies",
  items: "resourcePolicies",
  id: "{policyName}",
  name: "{policyName}",
  rules: [
    {
      when: { field: "policyName", equals: "AWSLogDeliveryWrite20150319" },
      verdict: ownedBy("AWS log delivery", "it is named AWSLogDeliveryWrite20150319"),
    },
  ],
  cloudFormation: "AWS::Logs::ResourcePolicy",
});
