import { type Call, defineMends, type Handler, type Tree } from "../mend";
import { asEc2Reply, passesFilters } from "./ec2-echo";

// moto lacks these objects and settings. Each action follows the one of the same name in the Amazon EC2 API Reference,
// with the defaults that it documents. An object is ready at once, and is never changed or deleted.

interface Kind {
  create: string;
  describe: string;
  /** The element that holds the objects in the reply to `describe`. */
  set: string;
  /** The element that holds the new object in the reply to `create`, where there is one. */
  made?: string;
  prefix: string;
  /** What AWS adds to the request's own members. */
  adds: (id: string, call: Call) => Tree;
}

const arn = (call: Call, resource: string, region = call.region) =>
  `arn:aws:ec2:${region}:${call.accountId}:${resource}`;
const isId = (value: unknown): value is string => typeof value === "string" && /^[a-z-]+-[0-9a-f]{17}$/.test(value);
const store = (call: Call, create: string) => call.state(`${call.region} ${create}`);

/** A request asks for the objects that hold every id that it names, whether as an id, a parent or a filter. */
function matching(call: Call, create: string): Tree[] {
  const ids = Object.values(call.params).filter(isId);
  return [...store(call, create).values()].filter(
    (held) =>
      ids.every((id) => JSON.stringify(held).includes(id)) &&
      passesFilters(call.input, { "destination-cidr": held.destinationCidr }),
  );
}

function handlers({ create, describe, set, made, prefix, adds }: Kind): Record<string, Handler> {
  return {
    [create](call) {
      const id = `${prefix}-${String(store(call, create).size + 1).padStart(17, "0")}`;
      const object = { ...asEc2Reply(call.input), ownerId: call.accountId, ...adds(id, call) };
      store(call, create).set(id, object);
      return call.answer(made ? { [made]: object } : object);
    },
    [describe]: (call) => call.answer({ [set]: { item: matching(call, create) } }),
  };
}

const clientVpn = (call: Call) => ({
  clientVpnEndpointId: call.params.ClientVpnEndpointId,
  status: { code: "active" },
});
const ipamObject = (call: Call) => ({
  ipamRegion: call.region,
  state: "create-complete",
  ipamArn: arn(call, "ipam/ipam-00000000000000001", ""),
});

const kinds: Kind[] = [
  {
    create: "CreateTransitGatewayConnect",
    describe: "DescribeTransitGatewayConnects",
    set: "transitGatewayConnectSet",
    made: "transitGatewayConnect",
    prefix: "tgw-attach",
    adds: (id, call) => ({
      transitGatewayAttachmentId: id,
      state: "available",
      transitGatewayId: call.state("transport gateways").get(call.params.TransportTransitGatewayAttachmentId),
    }),
  },
  {
    create: "CreateTransitGatewayConnectPeer",
    describe: "DescribeTransitGatewayConnectPeers",
    set: "transitGatewayConnectPeerSet",
    made: "transitGatewayConnectPeer",
    prefix: "tgw-connect-peer",
    adds: (id, { input }) => ({
      transitGatewayConnectPeerId: id,
      state: "available",
      connectPeerConfiguration: {
        ...asEc2Reply({ PeerAddress: input.PeerAddress, TransitGatewayAddress: input.TransitGatewayAddress }),
        insideCidrBlocks: { item: input.InsideCidrBlocks },
        bgpConfigurations: { item: [{ peerAsn: input.BgpOptions.PeerAsn }] },
      },
    }),
  },
  {
    create: "CreateTransitGatewayPolicyTable",
    describe: "DescribeTransitGatewayPolicyTables",
    set: "transitGatewayPolicyTables",
    prefix: "tgw-ptb",
    adds: (id) => ({ transitGatewayPolicyTableId: id, state: "available" }),
  },
  {
    create: "CreateTransitGatewayMulticastDomain",
    describe: "DescribeTransitGatewayMulticastDomains",
    set: "transitGatewayMulticastDomains",
    prefix: "tgw-mcast-domain",
    adds: (id, call) => ({
      transitGatewayMulticastDomainId: id,
      state: "available",
      transitGatewayMulticastDomainArn: arn(call, `transit-gateway-multicast-domain/${id}`),
    }),
  },
  {
    create: "CreateClientVpnEndpoint",
    describe: "DescribeClientVpnEndpoints",
    set: "clientVpnEndpoint",
    prefix: "cvpn-endpoint",
    adds: (id, { input }) => ({
      clientVpnEndpointId: id,
      status: { code: "available" },
      transportProtocol: "udp",
      vpnPort: 443,
      sessionTimeoutHours: 24,
      connectionLogOptions: { Enabled: false },
      authenticationOptions: {
        item: input.Authentication.map(({ Type, MutualAuthentication }: Tree) => ({
          type: Type,
          mutualAuthentication: { clientRootCertificateChain: MutualAuthentication.ClientRootCertificateChainArn },
        })),
      },
    }),
  },
  {
    create: "AssociateClientVpnTargetNetwork",
    describe: "DescribeClientVpnTargetNetworks",
    set: "clientVpnTargetNetworks",
    prefix: "cvpn-assoc",
    adds: (id, { params }) => ({ associationId: id, targetNetworkId: params.SubnetId, status: { code: "associated" } }),
  },
  {
    create: "CreateClientVpnRoute",
    describe: "DescribeClientVpnRoutes",
    set: "routes",
    prefix: "route",
    adds: (_id, call) => ({
      ...clientVpn(call),
      destinationCidr: call.params.DestinationCidrBlock,
      targetSubnet: call.params.TargetVpcSubnetId,
      origin: "add-route",
      type: "Nat",
    }),
  },
  {
    create: "AuthorizeClientVpnIngress",
    describe: "DescribeClientVpnAuthorizationRules",
    set: "authorizationRule",
    prefix: "rule",
    adds: (_id, call) => ({
      ...clientVpn(call),
      destinationCidr: call.params.TargetNetworkCidr,
      groupId: call.params.AccessGroupId ?? "",
      accessAll: !call.params.AccessGroupId,
    }),
  },
  {
    create: "CreateIpam",
    describe: "DescribeIpams",
    set: "ipamSet",
    made: "ipam",
    prefix: "ipam",
    adds: (id, call) => ({ ...ipamObject(call), ipamId: id, tier: "advanced", meteredAccount: "ipam-owner" }),
  },
  {
    create: "CreateIpamScope",
    describe: "DescribeIpamScopes",
    set: "ipamScopeSet",
    made: "ipamScope",
    prefix: "ipam-scope",
    adds: (id, call) => ({
      ...ipamObject(call),
      ipamScopeId: id,
      ipamScopeArn: arn(call, `ipam-scope/${id}`, ""),
      ipamScopeType: "private",
      isDefault: false,
    }),
  },
  {
    create: "CreateIpamPool",
    describe: "DescribeIpamPools",
    set: "ipamPoolSet",
    made: "ipamPool",
    prefix: "ipam-pool",
    adds: (id, call) => ({
      ...ipamObject(call),
      ipamPoolId: id,
      ipamPoolArn: arn(call, `ipam-pool/${id}`, ""),
      ipamScopeArn: arn(call, `ipam-scope/${call.params.IpamScopeId}`, ""),
      ipamScopeType: "private",
      locale: "None",
    }),
  },
  {
    create: "ProvisionIpamPoolCidr",
    describe: "GetIpamPoolCidrs",
    set: "ipamPoolCidrSet",
    prefix: "ipam-pool-cidr",
    adds: (id) => ({ ipamPoolCidrId: id, state: "provisioned" }),
  },
  {
    create: "AllocateIpamPoolCidr",
    describe: "GetIpamPoolAllocations",
    set: "ipamPoolAllocationSet",
    prefix: "ipam-pool-alloc",
    adds: (id) => ({ ipamPoolAllocationId: id, resourceType: "custom" }),
  },
  {
    create: "CreateTrafficMirrorFilter",
    describe: "DescribeTrafficMirrorFilters",
    set: "trafficMirrorFilterSet",
    made: "trafficMirrorFilter",
    prefix: "tmf",
    adds: (id) => ({ trafficMirrorFilterId: id }),
  },
  {
    create: "CreateTrafficMirrorTarget",
    describe: "DescribeTrafficMirrorTargets",
    set: "trafficMirrorTargetSet",
    made: "trafficMirrorTarget",
    prefix: "tmt",
    adds: (id) => ({ trafficMirrorTargetId: id }),
  },
  {
    create: "CreateTrafficMirrorSession",
    describe: "DescribeTrafficMirrorSessions",
    set: "trafficMirrorSessionSet",
    prefix: "tms",
    adds: (id) => ({ trafficMirrorSessionId: id }),
  },
  {
    create: "CreateNetworkInsightsPath",
    describe: "DescribeNetworkInsightsPaths",
    set: "networkInsightsPathSet",
    prefix: "nip",
    adds: (id) => ({ networkInsightsPathId: id }),
  },
  {
    create: "CreateVpcBlockPublicAccessExclusion",
    describe: "DescribeVpcBlockPublicAccessExclusions",
    set: "vpcBlockPublicAccessExclusionSet",
    prefix: "vpcbpa-exclude",
    adds: (id, call) => ({
      exclusionId: id,
      state: "create-complete",
      resourceArn: arn(call, `vpc/${call.params.VpcId}`),
    }),
  },
  {
    create: "CreateCapacityReservation",
    describe: "DescribeCapacityReservations",
    set: "capacityReservationSet",
    prefix: "cr",
    adds: (id, { params }) => ({
      capacityReservationId: id,
      state: "active",
      totalInstanceCount: params.InstanceCount,
      tenancy: "default",
      endDateType: "unlimited",
      instanceMatchCriteria: "open",
    }),
  },
  {
    create: "CreateVpcEndpointConnectionNotification",
    describe: "DescribeVpcEndpointConnectionNotifications",
    set: "connectionNotificationSet",
    prefix: "vpce-nfn",
    adds: (id, { input }) => ({
      connectionNotificationId: id,
      connectionNotificationState: "Enabled",
      connectionEvents: { item: input.ConnectionEvents },
    }),
  },
  {
    create: "AssociateSecurityGroupVpc",
    describe: "DescribeSecurityGroupVpcAssociations",
    set: "securityGroupVpcAssociationSet",
    prefix: "association",
    adds: () => ({ state: "associated" }),
  },
];

/** A regional setting, with its reply before and after it is changed. */
function setting(change: string, read: string, before: Tree, after: (params: Tree) => Tree): Record<string, Handler> {
  return {
    [change]: (call) => call.answer(store(call, change).set("reply", after(call.params)).get("reply")),
    [read]: (call) => call.answer(store(call, change).get("reply") ?? before),
  };
}

export const objects = kinds.map((kind) => defineMends("ec2", handlers(kind)));

export default defineMends("ec2", {
  ...setting(
    "EnableSerialConsoleAccess",
    "GetSerialConsoleAccessStatus",
    { serialConsoleAccessEnabled: false },
    () => ({ serialConsoleAccessEnabled: true }),
  ),
  ...setting(
    "EnableSnapshotBlockPublicAccess",
    "GetSnapshotBlockPublicAccessState",
    { state: "unblocked" },
    ({ State }) => ({ state: State }),
  ),
  ...setting(
    "ModifyVpcBlockPublicAccessOptions",
    "DescribeVpcBlockPublicAccessOptions",
    { vpcBlockPublicAccessOptions: { internetGatewayBlockMode: "off" } },
    ({ InternetGatewayBlockMode }) => ({
      vpcBlockPublicAccessOptions: { internetGatewayBlockMode: InternetGatewayBlockMode, state: "update-complete" },
    }),
  ),
  async CreateTransitGatewayVpcAttachment(call, next) {
    const id = (await next()).body.transitGatewayVpcAttachment?.transitGatewayAttachmentId;
    call.state("transport gateways").set(id, call.params.TransitGatewayId);
  },
  DescribeTransitGatewayAttachments(call) {
    const connect = store(call, "CreateTransitGatewayConnect").get(call.params["TransitGatewayAttachmentIds.1"]);
    const item = [{ ...connect, resourceType: "connect", resourceOwnerId: call.accountId }];
    return connect && call.answer({ transitGatewayAttachments: { item } });
  },
  ...setting("CreateSpotDatafeedSubscription", "DescribeSpotDatafeedSubscription", {}, ({ Bucket }) => ({
    spotDatafeedSubscription: { bucket: Bucket, state: "Active" },
  })),
  CreateTrafficMirrorFilterRule(call) {
    const filter = store(call, "CreateTrafficMirrorFilter").get(call.params.TrafficMirrorFilterId)!;
    const rules = (filter[`${call.params.TrafficDirection}FilterRuleSet`] ??= { item: [] }).item;
    rules.push({
      ...asEc2Reply(call.input),
      trafficMirrorFilterRuleId: `tmfr-${call.params.RuleNumber.padStart(17, "0")}`,
    });
    return call.answer({ trafficMirrorFilterRule: rules.at(-1) });
  },
});
