import { constant, type Overrides, type TargetOverride } from "../override";

function rule(peer: "Source" | "Destination", group: string): TargetOverride["arguments"] {
  // The provider refuses ports on a rule for all protocols.
  const port = (from: string): { from: string; unless: string } => ({ from, unless: "[IpProtocol=-1]" });
  return {
    security_group_id: group,
    cidr_ipv4: "CidrIp",
    prefix_list_id: `${peer}PrefixListId`,
    referenced_security_group_id: `${peer}SecurityGroupId`,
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

export const network: Overrides = {
  "EC2::EIP": { arguments: { instance: "InstanceId" } },
  "EC2::EIPAssociation": { arguments: { public_ip: "EIP" } },
  "EC2::FlowLog": {
    arguments: {
      iam_role_arn: "DeliverLogsPermissionArn",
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
      private_ips: "PrivateIpAddress|PrivateIpAddresses.PrivateIpAddress",
      private_ips_count: "SecondaryPrivateIpAddressCount",
      security_groups: "GroupSet",
      ipv4_prefixes: "Ipv4Prefixes.Ipv4Prefix",
      ipv6_addresses: "Ipv6Addresses.Ipv6Address",
      ipv6_prefixes: "Ipv6Prefixes.Ipv6Prefix",
    },
    attributes: { PrimaryPrivateIpAddress: "private_ip" },
  },
  "EC2::PrefixList": { arguments: { name: "PrefixListName" } },
  "EC2::Route": { arguments: { egress_only_gateway_id: "EgressOnlyInternetGatewayId" } },
  "EC2::SecurityGroup": {
    arguments: { name: "GroupName", description: "GroupDescription" },
    attributes: { GroupId: "id", GroupName: "name" },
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
  "EC2::SecurityGroupIngress": { arguments: rule("Source", "GroupId") },
  "EC2::Subnet": {
    arguments: {
      enable_resource_name_dns_a_record_on_launch: "PrivateDnsNameOptionsOnLaunch.EnableResourceNameDnsARecord",
      enable_resource_name_dns_aaaa_record_on_launch: "PrivateDnsNameOptionsOnLaunch.EnableResourceNameDnsAAAARecord",
      private_dns_hostname_type_on_launch: "PrivateDnsNameOptionsOnLaunch.HostnameType",
    },
  },
  "EC2::SubnetNetworkAclAssociation": {},
  "EC2::TransitGatewayAttachment": attachment,
  "EC2::TransitGatewayVpcAttachment": attachment,
  "EC2::VPC": {
    attributes: { DefaultNetworkAcl: "default_network_acl_id", DefaultSecurityGroup: "default_security_group_id" },
  },
  "EC2::VPCCidrBlock": {
    when: "CidrBlock|Ipv4IpamPoolId",
    others: [
      {
        type: "aws_vpc_ipv6_cidr_block_association",
        unless: "CidrBlock|Ipv4IpamPoolId",
        arguments: { assign_generated_ipv6_cidr_block: "AmazonProvidedIpv6CidrBlock" },
      },
    ],
  },
  "EC2::VPCEndpoint": { arguments: { policy: "PolicyDocument" } },
  "EC2::VPCGatewayAttachment": {
    unless: "VpnGatewayId",
    others: [{ type: "aws_vpn_gateway_attachment", when: "VpnGatewayId" }],
  },
  "EC2::VPCPeeringConnection": { arguments: { auto_accept: { otherwise: true, unless: "PeerOwnerId|PeerRegion" } } },
  "EC2::VPNConnectionRoute": {},
  "EC2::VPNGateway": { implied: ["Type"] },
};
