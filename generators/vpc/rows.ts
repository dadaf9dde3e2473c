import { awsDefault, defineListed, defineUnlisted } from "../kit";
import { ec2Api, endedBy, setByOrganization, sharedBy } from "./row-parts";
import { subnet } from "./subnet";

const network = { service: "vpc", ...ec2Api };

export const publicAccessBlock = defineListed({
  type: "aws_vpc_block_public_access_options",
  ...network,
  operation: "DescribeVpcBlockPublicAccessOptions",
  items: "VpcBlockPublicAccessOptions",
  id: "{region}",
  name: "vpc",
  rules: [
    setByOrganization("ManagedBy"),
    { when: { field: "InternetGatewayBlockMode", equals: "off" }, verdict: awsDefault("it is off") },
  ],
});

// AWS refuses this call if it has neither ids nor a page size.
export const publicAccessExclusion = defineListed({
  type: "aws_vpc_block_public_access_exclusion",
  ...network,
  operation: "DescribeVpcBlockPublicAccessExclusions",
  input: { MaxResults: 1000 },
  items: "VpcBlockPublicAccessExclusions",
  id: "{ExclusionId}",
  name: "{ResourceArn|last}",
  tags: "Tags",
  exposes: { id: "{ExclusionId}" },
  rules: [endedBy("State")],
});

export const encryptionControl = defineListed({
  type: "aws_vpc_encryption_control",
  ...network,
  operation: "DescribeVpcEncryptionControls",
  items: "VpcEncryptionControls",
  id: "{VpcEncryptionControlId}",
  vpcId: "{VpcId}",
  tags: "Tags",
  exposes: { id: "{VpcEncryptionControlId}" },
  rules: [endedBy("State")],
});

export const carrierGateway = defineListed({
  type: "aws_ec2_carrier_gateway",
  ...network,
  operation: "DescribeCarrierGateways",
  items: "CarrierGateways",
  id: "{CarrierGatewayId}",
  vpcId: "{VpcId}",
  tags: "Tags",
  exposes: { id: "{CarrierGatewayId}" },
  rules: [endedBy("State"), sharedBy("OwnerId")],
  arn: { kind: "ec2:carrier-gateway", id: "{rest}" },
});

export const cidrReservation = defineListed({
  type: "aws_ec2_subnet_cidr_reservation",
  ...network,
  parents: [subnet],
  operation: "GetSubnetCidrReservations",
  input: { SubnetId: "{parent.SubnetId}" },
  items: ["SubnetIpv4CidrReservations", "SubnetIpv6CidrReservations"],
  parentFields: ["SubnetId"],
  // AWS lists these only for one subnet at a time, which `--resources subnet` should not have to wait for.
  service: "subnet_cidr_reservation",
  id: "{SubnetId}:{SubnetCidrReservationId}",
  suffix: "{Cidr}",
  rules: [sharedBy("OwnerId")],
});

export const securityGroupVpc = defineListed({
  type: "aws_vpc_security_group_vpc_association",
  ...network,
  operation: "DescribeSecurityGroupVpcAssociations",
  items: "SecurityGroupVpcAssociations",
  service: "sg",
  id: "{GroupId},{VpcId}",
  name: "{GroupId} {VpcId}",
  vpcId: "{VpcId}",
  rules: [endedBy("State"), sharedBy("GroupOwnerId")],
});

export const insightsPath = defineListed({
  type: "aws_ec2_network_insights_path",
  ...network,
  operation: "DescribeNetworkInsightsPaths",
  items: "NetworkInsightsPaths",
  id: "{NetworkInsightsPathId}",
  tags: "Tags",
  exposes: { id: "{NetworkInsightsPathId}", arn: "{NetworkInsightsPathArn}" },
});

export const mirrorFilter = defineListed({
  type: "aws_ec2_traffic_mirror_filter",
  ...network,
  operation: "DescribeTrafficMirrorFilters",
  items: "TrafficMirrorFilters",
  id: "{TrafficMirrorFilterId}",
  tags: "Tags",
  exposes: { id: "{TrafficMirrorFilterId}" },
});

export const mirrorFilterRule = defineListed({
  type: "aws_ec2_traffic_mirror_filter_rule",
  ...network,
  parents: [mirrorFilter],
  operation: "DescribeTrafficMirrorFilters",
  input: { TrafficMirrorFilterIds: ["{parent.TrafficMirrorFilterId}"] },
  items: ["TrafficMirrorFilters.IngressFilterRules", "TrafficMirrorFilters.EgressFilterRules"],
  id: "{TrafficMirrorFilterId}:{TrafficMirrorFilterRuleId}",
  suffix: "{TrafficDirection} {RuleNumber}",
});

export const mirrorTarget = defineListed({
  type: "aws_ec2_traffic_mirror_target",
  ...network,
  operation: "DescribeTrafficMirrorTargets",
  items: "TrafficMirrorTargets",
  id: "{TrafficMirrorTargetId}",
  tags: "Tags",
  exposes: { id: "{TrafficMirrorTargetId}" },
  rules: [sharedBy("OwnerId")],
});

export const mirrorSession = defineListed({
  type: "aws_ec2_traffic_mirror_session",
  ...network,
  operation: "DescribeTrafficMirrorSessions",
  items: "TrafficMirrorSessions",
  id: "{TrafficMirrorSessionId}",
  tags: "Tags",
  exposes: { id: "{TrafficMirrorSessionId}" },
  rules: [sharedBy("OwnerId")],
});

export const unlisted = defineUnlisted({
  aws_default_subnet: "A default subnet is imported as an aws_subnet.",
  aws_default_vpc_dhcp_options: "The default set is imported as an aws_vpc_dhcp_options.",
  aws_ec2_managed_prefix_list_entry: "aws_ec2_managed_prefix_list holds its entries.",
  aws_ec2_network_insights_analysis: "An analysis is the result of one run, and AWS deletes it after a time.",
  aws_internet_gateway_attachment: "aws_internet_gateway holds it in vpc_id.",
  aws_nat_gateway_eip_association: "aws_nat_gateway holds it in secondary_allocation_ids.",
  aws_network_acl_association: "aws_network_acl holds it in subnet_ids.",
  aws_network_interface_permission:
    "AWS services grant these to their own accounts, and the listing does not tell them from a user's.",
  aws_network_interface_sg_attachment: "aws_network_interface and aws_instance hold their security groups.",
  aws_security_group_rule:
    "Each rule is imported as an aws_vpc_security_group_ingress_rule or aws_vpc_security_group_egress_rule.",
});
