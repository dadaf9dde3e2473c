import { part, where, constant, type Overrides, type TargetOverride } from "../override";

function rule(peer: "Source" | "Destination", group: string): TargetOverride["arguments"] {
  // The provider refuses ports on a rule for all protocols.
  const port = (from: string): { from: string; unless: string } => ({ from, unless: "[IpProtocol=-1]" });
  return {
    security_group_id: group,
    cidr_ipv4: "CidrIp",
    prefix_list_id: `${peer}PrefixListId`,
    referenced_security_group_id:
      peer === "Source"
        ? { from: "SourceSecurityGroupId|SourceSecurityGroupName", as: "groupId" }
        : "DestinationSecurityGroupId",
    from_port: port("FromPort"),
    to_port: port("ToPort"),
  };
}

const attachment = {
  arguments: {
    appliance_mode_support: "Options.ApplianceModeSupport",
    dns_support: "Options.DnsSupport",
    ipv6_support: "Options.Ipv6Support",
    security_group_referencing_support: "Options.SecurityGroupReferencingSupport",
  },
};

const peer = "~BgpPeers[0] bgp_asn=BgpPeers[0].Asn bgp_auth_key=BgpPeers[0].AuthKey";
const ownerOfGroup = "the rule names the group by its id alone; for a group in another account, write ACCOUNT/ID";

const accepting = "vpc_peering_connection_id=@Ref auto_accept=?true";

export const network: Overrides = {
  "EC2::EIP": { arguments: { instance: "InstanceId" } },
  "EC2::EIPAssociation": { arguments: { public_ip: "EIP" } },
  "EC2::FlowLog": {
    arguments: {
      iam_role_arn: "DeliverLogsPermissionArn",
      log_destination: {
        from: "LogDestination|LogGroupName[@PlainArn]",
        text: "arn:{@AWS::Partition}:logs:{@AWS::Region}:{@AWS::AccountId}:log-group:{LogGroupName}",
        when: "LogDestination|LogGroupName",
      },
      vpc_id: "[ResourceType=VPC].ResourceId",
      subnet_id: "[ResourceType=Subnet].ResourceId",
      eni_id: "[ResourceType=NetworkInterface].ResourceId",
      transit_gateway_id: "[ResourceType=TransitGateway].ResourceId",
      transit_gateway_attachment_id: "[ResourceType=TransitGatewayAttachment].ResourceId",
    },
  },
  "EC2::NatGateway": { arguments: { private_ip: "PrivateIpAddress" }, attributes: { EniId: "network_interface_id" } },
  "EC2::NetworkAclEntry": {
    arguments: { from_port: "PortRange.From", to_port: "PortRange.To", icmp_code: "Icmp.Code", icmp_type: "Icmp.Type" },
  },
  "EC2::NetworkInterface": {
    arguments: {
      private_ips: { from: "PrivateIpAddress", unless: "PrivateIpAddresses" },
      // The first address of this list is the primary one.
      private_ip_list: {
        from: "PrivateIpAddress+PrivateIpAddresses[?Primary=true].PrivateIpAddress+PrivateIpAddresses[!Primary=true].PrivateIpAddress",
        when: "PrivateIpAddresses",
      },
      private_ip_list_enabled: { otherwise: true, when: "PrivateIpAddresses" },
      private_ips_count: "SecondaryPrivateIpAddressCount",
      security_groups: "GroupSet",
      ipv4_prefixes: "Ipv4Prefixes.Ipv4Prefix",
      ipv6_addresses: "Ipv6Addresses.Ipv6Address",
      ipv6_prefixes: "Ipv6Prefixes.Ipv6Prefix",
    },
    attributes: { PrimaryPrivateIpAddress: "private_ip", SecondaryPrivateIpAddresses: "private_ip_list:tail" },
    implied: ["PrivateIpAddresses.Primary"],
  },
  "EC2::PrefixList": { arguments: { name: "PrefixListName" } },
  "EC2::Route": { arguments: { egress_only_gateway_id: "EgressOnlyInternetGatewayId" } },
  "EC2::SecurityGroup": {
    arguments: { name: "GroupName", description: "GroupDescription" },
    attributes: { GroupId: "id", GroupName: "name" },
    differences: { "SecurityGroupIngress.SourceSecurityGroupOwnerId": ownerOfGroup },
    others: [
      {
        type: "aws_vpc_security_group_ingress_rule",
        suffix: "ingress",
        from: "SecurityGroupIngress",
        arguments: rule("Source", "@Ref"),
      },
      {
        type: "aws_vpc_security_group_egress_rule",
        suffix: "egress",
        from: "SecurityGroupEgress",
        arguments: rule("Destination", "@Ref"),
      },
      // The provider removes the rule that AWS gives a new group. CloudFormation keeps it until it is given another.
      {
        type: "aws_vpc_security_group_egress_rule",
        suffix: "all_egress",
        unless: "SecurityGroupEgress[0]",
        unlessNamedBy: ["AWS::EC2::SecurityGroupEgress", "GroupId"],
        arguments: { security_group_id: "@Ref", ip_protocol: constant("-1"), cidr_ipv4: constant("0.0.0.0/0") },
      },
    ],
  },
  "EC2::SecurityGroupEgress": { arguments: rule("Destination", "GroupId") },
  "EC2::SecurityGroupIngress": {
    arguments: { ...rule("Source", ""), security_group_id: { from: "GroupId|GroupName", as: "groupId" } },
    differences: { SourceSecurityGroupOwnerId: ownerOfGroup },
  },
  "EC2::Subnet": {
    settings: [{ of: ["AWS::EC2::SubnetCidrBlock", "SubnetId"], properties: ["Ipv6CidrBlock"] }],
    attributes: { Ipv6CidrBlocks: "[ipv6_cidr_block]", Ipv6Association: "ipv6_cidr_block_association_id" },
    arguments: {
      ipv6_cidr_block: "Ipv6CidrBlock|SubnetCidrBlockSetting.Ipv6CidrBlock",
      enable_resource_name_dns_a_record_on_launch: "PrivateDnsNameOptionsOnLaunch.EnableResourceNameDnsARecord",
      enable_resource_name_dns_aaaa_record_on_launch: "PrivateDnsNameOptionsOnLaunch.EnableResourceNameDnsAAAARecord",
      private_dns_hostname_type_on_launch: "PrivateDnsNameOptionsOnLaunch.HostnameType",
    },
  },
  "EC2::SubnetNetworkAclAssociation": {},
  "EC2::TransitGatewayAttachment": attachment,
  "EC2::TransitGatewayVpcAttachment": attachment,
  "EC2::VPC": {
    settings: [{ of: ["AWS::EC2::VPCCidrBlock", "VpcId"], properties: [] }],
    inherits: [
      {
        when: "VPCCidrBlockSetting",
        because: "A separate resource may add an IPv6 block, and the provider would plan to remove it.",
        ifAbsent: ["assign_generated_ipv6_cidr_block", "ipv6_ipam_pool_id"],
      },
    ],
    gathers: { Ipv6CidrBlocks: { from: ["AWS::EC2::VPCCidrBlock", "VpcId"], attribute: "Ipv6CidrBlock" } },
    attributes: { DefaultNetworkAcl: "default_network_acl_id", DefaultSecurityGroup: "default_security_group_id" },
  },
  "EC2::VPCCidrBlock": {
    when: "CidrBlock|Ipv4IpamPoolId",
    others: [
      {
        type: "aws_vpc_ipv6_cidr_block_association",
        unless: "CidrBlock|Ipv4IpamPoolId",
        attributes: { Ipv6CidrBlock: "ipv6_cidr_block" },
        arguments: { assign_generated_ipv6_cidr_block: "AmazonProvidedIpv6CidrBlock" },
      },
    ],
  },
  "EC2::VPCEndpoint": where("policy=PolicyDocument DnsEntries>dns_entry:dnsEntries"),
  "EC2::VPCGatewayAttachment": {
    unless: "VpnGatewayId",
    others: [{ type: "aws_vpn_gateway_attachment", when: "VpnGatewayId" }],
  },
  "EC2::VPCPeeringConnection": {
    arguments: { auto_accept: { otherwise: true, unless: "PeerRoleArn|PeerRegion" } },
    differences: {
      PeerRoleArn: "a second provider assumes this role to accept, so it also needs ec2:DescribeVpcPeeringConnections",
    },
    others: [
      part("aws_vpc_peering_connection_accepter", "accepter", accepting, {
        when: "PeerRoleArn",
        assumes: { role: "/PeerRoleArn", region: "/PeerRegion|@AWS::Region" },
        isAwaited: true,
      }),
      // Both sides may be in one region, and then they are one object with one set of tags.
      part("aws_vpc_peering_connection_accepter", "own_accepter", `${accepting} region=PeerRegion tags=Tags`, {
        when: "PeerRegion",
        unless: "PeerRoleArn",
        isAwaited: true,
      }),
    ],
  },
  "VpcLattice::Service": {
    attributes: {
      "DnsEntry.DomainName": "dnsEntry.get(0).domainName",
      "DnsEntry.HostedZoneId": "dnsEntry.get(0).hostedZoneId",
    },
  },
  "VpcLattice::TargetGroup": where(
    "config=Config config.health_check=HealthCheck config.health_check.matcher=Matcher config.health_check.matcher.value=HttpCode",
    {
      others: [
        part("aws_vpclattice_target_group_attachment", "target", "target_group_identifier=@Id target=.~.", {
          from: "Targets",
        }),
      ],
    },
  ),
  "EC2::VPNConnectionRoute": {},
  "EC2::ClientVpnEndpoint": where(`tags=TagSpecifications[ResourceType=client-vpn-endpoint].Tags
    authentication_options=AuthenticationOptions~FederatedAuthentication
    authentication_options.active_directory_id=ActiveDirectory.DirectoryId
    authentication_options.root_certificate_chain_arn=MutualAuthentication.ClientRootCertificateChainArn`),
  "EC2::NetworkInterfacePermission": { type: "aws_network_interface_permission" },
  "EC2::NetworkPerformanceMetricSubscription": { type: "aws_vpc_network_performance_metric_subscription" },
  "EC2::SecurityGroupVpcAssociation": where("security_group_id=GroupId"),
  "EC2::SubnetCidrBlock": {
    onlyOthers: true,
    settingOf: { property: "SubnetId", attributes: { Ref: "Ipv6Association" } },
    implied: ["Ipv6CidrBlock"],
  },
  "EC2::SubnetCidrReservation": where("cidr_block=Cidr"),
  "EC2::TransitGatewayConnect": where(
    "~Options transport_attachment_id=TransportTransitGatewayAttachmentId transit_gateway_id=TransportTransitGatewayAttachmentId[@TransitGatewayId]",
  ),
  "EC2::TransitGatewayConnectPeer": where("~ConnectPeerConfiguration"),
  "EC2::TransitGatewayMulticastDomain": where("~Options"),
  "EC2::VPCBlockPublicAccessExclusion": { type: "aws_vpc_block_public_access_exclusion" },
  "EC2::VPCBlockPublicAccessOptions": { type: "aws_vpc_block_public_access_options" },
  "EC2::VPCEncryptionControl": { type: "aws_vpc_encryption_control" },
  "EC2::VPCEndpointConnectionNotification": where("vpc_endpoint_service_id=ServiceId", {
    type: "aws_vpc_endpoint_connection_notification",
  }),
  "EC2::VPCEndpointService": where("acceptance_required=AcceptanceRequired?true Ref>id ServiceId>id"),
  "EC2::VPCEndpointServicePermissions": {
    onlyOthers: true,
    others: [
      part(
        "aws_vpc_endpoint_service_allowed_principal",
        "principal",
        "vpc_endpoint_service_id=/ServiceId principal_arn=.",
        { from: "AllowedPrincipals" },
      ),
    ],
  },
  "EC2::VPNGatewayRoutePropagation": {
    onlyOthers: true,
    others: [
      part("aws_vpn_gateway_route_propagation", "table", "vpn_gateway_id=/VpnGatewayId route_table_id=.", {
        from: "RouteTableIds",
      }),
    ],
  },
  "DirectConnect::DirectConnectGatewayAssociation": where(
    "dx_gateway_id=DirectConnectGatewayId allowed_prefixes=AllowedPrefixesToDirectConnectGateway",
  ),
  "DirectConnect::DirectConnectGateway": where("amazon_side_asn=AmazonSideAsn?64512"),
  "DirectConnect::PrivateVirtualInterface": where(
    `${peer} dx_gateway_id=DirectConnectGatewayId vpn_gateway_id=VirtualGatewayId`,
  ),
  "DirectConnect::PublicVirtualInterface": where(peer),
  "DirectConnect::TransitVirtualInterface": where(`${peer} dx_gateway_id=DirectConnectGatewayId`, {
    type: "aws_dx_transit_virtual_interface",
  }),
  "GlobalAccelerator::Accelerator": where("attributes=.~."),
  "EC2::VPNGateway": { implied: ["Type"] },
};
