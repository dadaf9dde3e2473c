import { GetHostedZoneCommand, paginateListHostedZones, Route53Client } from "@aws-sdk/client-route-53";
import type { Route53ZoneConfig } from "@cdktf/provider-aws/lib/route53-zone";
import { defineGenerator, joinId, leftToOthers, listAll, need, shared, waive, type Draft } from "../kit";
import { bareId, domainName, linkedServiceVerdict } from "./names";
import { tagReader } from "./tags";

const allZones = shared((aws) =>
  listAll(aws.client(Route53Client), paginateListHostedZones, { MaxItems: 100 }, (page) => page.HostedZones),
);

const tagsOf = tagReader("hostedzone", async (aws) => (await allZones(aws)).flatMap((zone) => bareId(zone.Id) ?? []));

export const zone = defineGenerator({
  type: "aws_route53_zone",
  service: "route53",
  scope: "global",
  permissions: ["route53:GetHostedZone", "route53:ListHostedZones", "route53:ListTagsForResources"],
  list: allZones,
  importId: (zone) => bareId(zone.Id),
  traits: (zone) => ({ name: domainName(zone.Name), isPrivate: zone.Config?.PrivateZone ?? false }),
  owner: (zone) => linkedServiceVerdict(zone.LinkedService),
  async read(zone, aws) {
    const id = need(bareId(zone.Id), "Id");
    const [{ HostedZone, DelegationSet, VPCs }, tags] = await Promise.all([
      aws.client(Route53Client).send(new GetHostedZoneCommand({ Id: id })),
      tagsOf(aws, id),
    ]);
    return { id, zone: HostedZone ?? zone, delegationSetId: bareId(DelegationSet?.Id), vpcs: VPCs, tags };
  },
  identify: ({ id, zone }, aws) => ({
    name: zone.Config?.PrivateZone ? joinId(" ", domainName(zone.Name), "private") : domainName(zone.Name),
    exposes: { zone_id: id, arn: `arn:${aws.partition}:route53:::hostedzone/${id}` },
  }),
  config: ({ zone, delegationSetId, vpcs, tags }): Draft<Route53ZoneConfig, "aws_route53_zone"> => ({
    name: domainName(zone.Name),
    comment: zone.Config?.Comment ?? "",
    delegationSetId,
    vpc: vpcs?.map((vpc) => ({ vpcId: vpc.VPCId, vpcRegion: vpc.VPCRegion })),
    enableAcceleratedRecovery: zone.Features?.AcceleratedRecoveryStatus === "ENABLED" || undefined,
    forceDestroy: waive("it is a switch of Terraform's own"),
    tags,
  }),
  links: { "vpc.vpcId": "aws_vpc" },
  ignore: ({ vpcs }) => ({
    vpc: vpcs?.length ? leftToOthers("Other teams and accounts associate their VPCs") : undefined,
  }),
  crashesWithout: ["zone.Config", "zone.Config.PrivateZone"],
  lookup: {
    kind: "zone",
    by: { name: "{name}", privateZone: "{isPrivate}" },
    mayRepeat: true,
    gives: ["zone_id", "arn"],
  },
  arn: { kind: "route53:hostedzone", id: "{rest}" },
  terraformer: "route53",
  cloudFormation: "AWS::Route53::HostedZone",
});
