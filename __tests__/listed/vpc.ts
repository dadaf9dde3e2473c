import { defineSeeds } from "../rig/seeds";

export default defineSeeds({
  seeds: [
    { call: "ec2 CreateVpc", input: { CidrBlock: "10.71.0.0/16" }, as: "vpc" },
    {
      call: "ec2 CreateCarrierGateway",
      input: {
        VpcId: "{{vpc.Vpc.VpcId}}",
        TagSpecifications: [{ ResourceType: "carrier-gateway", Tags: [{ Key: "Name", Value: "mobile" }] }],
      },
      type: "aws_ec2_carrier_gateway",
      holds: { tags: { Name: "mobile" } },
    },
    { call: "ec2 CreateSubnet", input: { VpcId: "{{vpc.Vpc.VpcId}}", CidrBlock: "10.71.0.0/24" }, as: "subnetA" },
    { call: "ec2 CreateNetworkInterface", input: { SubnetId: "{{subnetA.Subnet.SubnetId}}" }, as: "eni" },
    {
      call: "ec2 CreateTrafficMirrorFilter",
      input: { Description: "Web" },
      as: "filter",
      type: "aws_ec2_traffic_mirror_filter",
      holds: { description: "Web" },
    },
    {
      call: "ec2 CreateTrafficMirrorFilterRule",
      input: {
        TrafficMirrorFilterId: "{{filter.TrafficMirrorFilter.TrafficMirrorFilterId}}",
        TrafficDirection: "ingress",
        RuleNumber: 10,
        RuleAction: "accept",
        SourceCidrBlock: "0.0.0.0/0",
        DestinationCidrBlock: "10.71.0.0/16",
      },
      type: "aws_ec2_traffic_mirror_filter_rule",
      holds: { rule_number: 10 },
    },
    {
      call: "ec2 CreateTrafficMirrorTarget",
      input: { NetworkInterfaceId: "{{eni.NetworkInterface.NetworkInterfaceId}}", Description: "Sensor" },
      as: "target",
      type: "aws_ec2_traffic_mirror_target",
      holds: { description: "Sensor" },
    },
    {
      call: "ec2 CreateTrafficMirrorSession",
      input: {
        TrafficMirrorFilterId: "{{filter.TrafficMirrorFilter.TrafficMirrorFilterId}}",
        NetworkInterfaceId: "{{eni.NetworkInterface.NetworkInterfaceId}}",
        TrafficMirrorTargetId: "{{target.TrafficMirrorTarget.TrafficMirrorTargetId}}",
        SessionNumber: 3,
        VirtualNetworkId: 77,
      },
      type: "aws_ec2_traffic_mirror_session",
      holds: { session_number: 3 },
    },
    {
      call: "ec2 CreateNetworkInsightsPath",
      input: {
        Source: "{{eni.NetworkInterface.NetworkInterfaceId}}",
        Destination: "{{eni.NetworkInterface.NetworkInterfaceId}}",
        Protocol: "tcp",
        DestinationPort: 443,
      },
      type: "aws_ec2_network_insights_path",
      holds: { destination_port: 443 },
    },
    {
      call: "ec2 ModifyVpcBlockPublicAccessOptions",
      input: { InternetGatewayBlockMode: "block-ingress" },
      type: "aws_vpc_block_public_access_options",
      holds: { internet_gateway_block_mode: "block-ingress" },
    },
    {
      call: "ec2 CreateVpcBlockPublicAccessExclusion",
      input: { VpcId: "{{vpc.Vpc.VpcId}}", InternetGatewayExclusionMode: "allow-bidirectional" },
      type: "aws_vpc_block_public_access_exclusion",
      holds: { internet_gateway_exclusion_mode: "allow-bidirectional" },
    },
  ],
});
