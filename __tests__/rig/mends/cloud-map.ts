import { Route53 } from "@aws-sdk/client-route-53";
import { defineMends, edit } from "../mend";

// CreatePrivateDnsNamespace in the AWS Cloud Map API Reference: the namespace's hosted zone is associated with its VPC.
export default defineMends("servicediscovery", {
  CreatePrivateDnsNamespace: edit(async (_body, { motoClient, params, region }) => {
    const route53 = motoClient(Route53);
    const { HostedZones = [] } = await route53.listHostedZones({});
    const zone = HostedZones.findLast(({ Name }) => Name?.replace(/\.$/, "") === params.Name);
    await route53.associateVPCWithHostedZone({
      HostedZoneId: zone!.Id,
      VPC: { VPCId: params.Vpc, VPCRegion: region as never },
    });
  }),
});
