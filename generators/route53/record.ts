import {
  ListResourceRecordSetsCommand,
  Route53Client,
  type ListResourceRecordSetsResponse,
  type ResourceRecordSet,
} from "@aws-sdk/client-route-53";
import type { Route53RecordConfig } from "@cdktf/provider-aws/lib/route53-record";
import { checked, defineGenerator, joinId, keep, ownedBy, updateWouldDrop, waive, type Aws, type Draft } from "../kit";
import { externalDnsRecords } from "./external-dns";
import { recordHooks } from "./hooks";
import { domainName } from "./names";
import { zone } from "./zone";

export const record = defineGenerator({
  type: "aws_route53_record",
  service: "route53",
  permissions: ["route53:ListResourceRecordSets"],
  parents: [zone],
  async list(aws, { id, zone }) {
    const records = await allRecords(aws, id);
    const external = externalDnsRecords(records);
    return records.map((record) => ({ record, zoneId: id, zone, isExternal: external.has(record) }));
  },
  importId: ({ zoneId, record: { Name, Type, SetIdentifier } }) =>
    joinId("_", zoneId, domainName(Name), Type, ...(SetIdentifier ? [SetIdentifier] : [])),
  owner({ record, zone, isExternal }) {
    if (record.Type === "SOA" || (record.Type === "NS" && record.Name === zone.Name)) {
      return ownedBy("Route 53", "it comes with the zone");
    }
    if (record.TrafficPolicyInstanceId) {
      return ownedBy(`traffic policy instance ${record.TrafficPolicyInstanceId}`, "TrafficPolicyInstanceId is set");
    }
    return isExternal
      ? ownedBy("external-dns", "a TXT record marks it with heritage=external-dns")
      : updateWouldDrop({ "routing by Availability Zone": record.AZAffinity });
  },
  identify: ({ record, zone }) => ({
    name: [
      domainName(record.Name)?.replace(/^\*/, "wildcard"),
      zone.Config?.PrivateZone && "private",
      record.Type?.toLowerCase(),
      record.SetIdentifier,
    ]
      .filter(Boolean)
      .join(" "),
  }),
  config: ({ record, zoneId }): Draft<Route53RecordConfig, "aws_route53_record"> => {
    const { AliasTarget: alias, CidrRoutingConfig: cidr, GeoLocation: place, GeoProximityLocation: near } = record;
    return {
      zoneId,
      name: domainName(record.Name),
      type: record.Type,
      setIdentifier: record.SetIdentifier,
      ttl: keep(record.TTL),
      records: alias ? undefined : keep(values(record)),
      alias: alias && {
        name: alias.DNSName?.toLowerCase().replace(/\.$/, ""),
        zoneId: alias.HostedZoneId,
        evaluateTargetHealth: alias.EvaluateTargetHealth,
      },
      healthCheckId: record.HealthCheckId,
      cidrRoutingPolicy: cidr && { collectionId: cidr.CollectionId, locationName: cidr.LocationName },
      failoverRoutingPolicy: record.Failover && { type: record.Failover },
      geolocationRoutingPolicy: place && {
        continent: place.ContinentCode,
        country: place.CountryCode,
        subdivision: place.SubdivisionCode,
      },
      geoproximityRoutingPolicy: near && {
        awsRegion: near.AWSRegion,
        localZoneGroup: near.LocalZoneGroup,
        coordinates: near.Coordinates && [
          { latitude: near.Coordinates.Latitude, longitude: near.Coordinates.Longitude },
        ],
        bias: near.Bias || undefined,
      },
      latencyRoutingPolicy: record.Region && { region: checked(record.Region) },
      multivalueAnswerRoutingPolicy: record.MultiValueAnswer || undefined,
      weightedRoutingPolicy: record.Weight === undefined ? undefined : { weight: record.Weight },
      allowOverwrite: waive("it is a switch of Terraform's own"),
    };
  },
  links: {
    zoneId: "aws_route53_zone",
    healthCheckId: "aws_route53_health_check",
    records: "aws_cloudfront_distribution",
    "alias.name": [
      "aws_cloudfront_distribution",
      "aws_api_gateway_domain_name",
      "aws_cognito_user_pool_domain",
      "aws_globalaccelerator_accelerator",
    ],
    "cidrRoutingPolicy.collectionId": "aws_route53_cidr_collection",
    "alias.zoneId": "aws_route53_zone",
  },
  derived: {
    "alias.zone_id": {
      from: "name",
      attributes: [
        "zone_id",
        "hosted_zone_id",
        "regional_zone_id",
        "cloudfront_zone_id",
        "cloudfront_distribution_zone_id",
      ],
    },
  },
  stateId: ["{zone_id|last}_{fqdn ?? name|host}_{type}_{set_identifier}", "{zone_id|last}_{fqdn ?? name|host}_{type}"],
  terraformer: "route53",
  cloudFormation: [
    { type: "AWS::Route53::RecordSet", otherId: true, parents: ["HostedZoneId"] },
    { type: "AWS::Route53::RecordSetGroup", otherId: true, parents: ["HostedZoneId"] },
  ],
  hooks: recordHooks,
});

/** The next page starts at a name, a type and a set identifier, so the SDK has no paginator for this. */
async function allRecords(aws: Aws, zoneId: string): Promise<ResourceRecordSet[]> {
  const records: ResourceRecordSet[] = [];
  let page: ListResourceRecordSetsResponse | undefined;
  do {
    page = await aws.client(Route53Client).send(
      new ListResourceRecordSetsCommand({
        HostedZoneId: zoneId,
        MaxItems: 300,
        StartRecordName: page?.NextRecordName,
        StartRecordType: page?.NextRecordType,
        StartRecordIdentifier: page?.NextRecordIdentifier,
      }),
    );
    records.push(...(page.ResourceRecordSets ?? []));
  } while (page.IsTruncated && page.NextRecordName);
  return records;
}

/** The provider adds the outer quotes of a text value. The quotes between the parts of a long one stay. */
function values({ Type, ResourceRecords = [] }: ResourceRecordSet): (string | undefined)[] {
  const isText = Type === "TXT" || Type === "SPF";
  return ResourceRecords.map(({ Value }) => (isText ? Value?.replace(/^"(.*)"$/s, "$1") : Value));
}
