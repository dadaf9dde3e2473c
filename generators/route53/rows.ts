import { defineListed, defineUnlisted } from "../kit";
import { endedBy } from "../vpc/row-parts";
import { zone } from "./zone";

const route53 = { service: "route53", api: "route53" };

export const delegationSet = defineListed({
  type: "aws_route53_delegation_set",
  ...route53,
  operation: "ListReusableDelegationSets",
  items: "DelegationSets",
  scope: "global",
  id: "{Id|last}",
  exposes: { id: "{Id|last}" },
});

export const queryLog = defineListed({
  type: "aws_route53_query_log",
  ...route53,
  operation: "ListQueryLoggingConfigs",
  items: "QueryLoggingConfigs",
  scope: "global",
  id: "{Id}",
  name: "{CloudWatchLogsLogGroupArn|last}",
  // A stack owns it through its zone, which the import id does not name.
  traits: { zoneId: "{HostedZoneId}" },
});

export const cidrCollection = defineListed({
  type: "aws_route53_cidr_collection",
  ...route53,
  operation: "ListCidrCollections",
  items: "CidrCollections",
  scope: "global",
  id: "{Id}",
  name: "{Name}",
  exposes: { id: "{Id}", arn: "{Arn}" },
});

export const cidrLocation = defineListed({
  type: "aws_route53_cidr_location",
  ...route53,
  parents: [cidrCollection],
  operation: "ListCidrLocations",
  input: { CollectionId: "{parent.Id}" },
  items: "CidrLocations",
  id: "{parent.Id},{LocationName}",
  suffix: "{LocationName}",
});

const privateZone = { name: "InvalidArgument", message: /private/i };

export const dnssec = defineListed({
  type: "aws_route53_hosted_zone_dnssec",
  ...route53,
  parents: [zone],
  operation: "GetDNSSEC",
  input: { HostedZoneId: "{parent.id}" },
  items: "Status",
  parentFields: ["id"],
  noneOn: [privateZone],
  exists: { field: "ServeSignature", differs: "NOT_SIGNING" },
  id: "{parent.id}",
  rules: [endedBy("ServeSignature")],
});

export const keySigningKey = defineListed({
  type: "aws_route53_key_signing_key",
  ...route53,
  parents: [zone],
  operation: "GetDNSSEC",
  input: { HostedZoneId: "{parent.id}" },
  items: "KeySigningKeys",
  parentFields: ["id"],
  noneOn: [privateZone],
  id: "{parent.id},{Name}",
  suffix: "{Name}",
  rules: [endedBy("Status")],
});

export const vpcAuthorization = defineListed({
  type: "aws_route53_vpc_association_authorization",
  ...route53,
  parents: [zone],
  operation: "ListVPCAssociationAuthorizations",
  input: { HostedZoneId: "{parent.id}" },
  items: "VPCs",
  parentFields: ["id"],
  noneOn: [{ name: "InvalidInput", message: /public|private/i }],
  id: "{parent.id}:{VPCId}",
  suffix: "{VPCId}",
});

const domains = { service: "route53domains", api: "route53domains" };

// Destroying this type leaves the domain registered, which aws_route53domains_domain would not.
export const domain = defineListed({
  type: "aws_route53domains_registered_domain",
  ...domains,
  operation: "ListDomains",
  items: "Domains",
  scope: "global",
  regions: ["us-east-1"],
  sameAs: ["aws_route53domains_domain"],
  id: "{DomainName}",
  name: "{DomainName}",
});

export const delegationSigner = defineListed({
  type: "aws_route53domains_delegation_signer_record",
  ...domains,
  parents: [domain],
  operation: "GetDomainDetail",
  input: { DomainName: "{parent.DomainName}" },
  items: "DnssecKeys",
  id: "{parent.DomainName},{Id}",
  suffix: "{KeyTag}",
});

export const unlisted = defineUnlisted({
  aws_route53_records_exclusive: "Each record is imported as an aws_route53_record.",
  aws_route53_zone_association: "aws_route53_zone holds its VPCs.",
});
