import { Route53 } from "@aws-sdk/client-route-53";
import { defineMends, edit, type Tree } from "../mend";

// CreatePrivateDnsNamespace in the AWS Cloud Map API Reference: the namespace's hosted zone is associated with its VPC.
export default defineMends("servicediscovery", {
  CreatePrivateDnsNamespace: edit(async (_body, call) => {
    const { Namespaces } = (await call.moto("ListNamespaces")).body;
    const { HostedZoneId } = Namespaces.findLast(({ Name }: Tree) => Name === call.params.Name).Properties
      .DnsProperties;
    const VPC: Tree = { VPCId: call.params.Vpc, VPCRegion: call.region };
    await call.motoClient(Route53).associateVPCWithHostedZone({ HostedZoneId, VPC });
  }),
});
