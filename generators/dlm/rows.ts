import { defineListed } from "../kit";

export const policy = defineListed({
  type: "aws_dlm_lifecycle_policy",
  service: "dlm",
  api: "dlm",
  operation: "GetLifecyclePolicies",
  items: "Policies",
  id: "{PolicyId}",
  name: "{Description}",
  tags: "Tags",
  exposes: { id: "{PolicyId}", arn: "arn:{partition}:dlm:{region}:{account}:policy/{PolicyId}" },
});
