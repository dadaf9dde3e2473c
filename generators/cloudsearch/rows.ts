import { beingDeleted, defineListed } from "../kit";

const cloudsearch = { service: "cloudsearch", api: "cloudsearch" };

export const domain = defineListed({
  type: "aws_cloudsearch_domain",
  ...cloudsearch,
  operation: "DescribeDomains",
  noneOn: [{ name: "NotAuthorized", message: /not supported on this account/i }],
  items: "DomainStatusList",
  id: "{DomainName}",
  name: "{DomainName}",
  exposes: { id: "{DomainName}", arn: "{ARN}" },
  holdsData: true,
  rules: [{ when: { field: "Deleted", equals: true }, verdict: beingDeleted("its state says so") }],
});

export const accessPolicy = defineListed({
  type: "aws_cloudsearch_domain_service_access_policy",
  ...cloudsearch,
  parents: [domain],
  operation: "DescribeServiceAccessPolicies",
  input: { DomainName: "{parent.DomainName}" },
  items: "AccessPolicies",
  exists: { present: "Options" },
  id: "{parent.DomainName}",
});
