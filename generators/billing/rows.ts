import { defineListed, ownedBy } from "../kit";

export const view = defineListed({
  type: "aws_billing_view",
  service: "billing",
  api: "billing",
  scope: "global",
  regions: ["us-east-1"],
  operation: "ListBillingViews",
  input: { billingViewTypes: ["CUSTOM"] },
  items: "billingViews",
  id: "{arn}",
  name: "{name}",
  exposes: { arn: "{arn}" },
  rules: [
    {
      when: { field: "ownerAccountId", differs: "{account}" },
      verdict: ownedBy("another account", "it is shared with this one"),
    },
  ],
});
