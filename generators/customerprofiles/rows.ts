import { defineListed, defineUnlisted } from "../kit";

const profiles = { service: "customerprofiles", api: "customer-profiles" };

export const domain = defineListed({
  type: "aws_customerprofiles_domain",
  ...profiles,
  operation: "ListDomains",
  items: "Items",
  id: "{DomainName}",
  name: "{DomainName}",
  exposes: { domain_name: "{DomainName}", arn: "arn:{partition}:profile:{region}:{account}:domains/{DomainName}" },
  tags: "Tags",
  holdsData: true,
});

export const unlisted = defineUnlisted({
  aws_customerprofiles_profile: "Profiles are a domain's data: one for each customer.",
});
