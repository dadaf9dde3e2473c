import { defineListed, ownedBy } from "../kit";

export const document = defineListed({
  type: "aws_ssm_document",
  service: "ssm",
  api: "ssm",
  operation: "ListDocuments",
  // Without the filter, AWS lists its own public documents too.
  input: { Filters: [{ Key: "Owner", Values: ["Self"] }] },
  items: "DocumentIdentifiers",
  id: "{Name}",
  name: "{Name}",
  tags: "Tags",
  exposes: { name: "{Name}", arn: "arn:{partition}:ssm:{region}:{account}:document/{Name}" },
  rules: [
    {
      when: { field: "Name", prefix: "AWSQuickSetup" },
      verdict: ownedBy("Systems Manager Quick Setup", "its name starts with AWSQuickSetup"),
    },
  ],
});
