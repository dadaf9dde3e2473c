import { defineSeeds } from "../rig/seeds";

export default defineSeeds({
  seeds: [
    { call: "ec2 CreateVpc", input: { CidrBlock: "10.77.0.0/16" }, as: "vpc" },
    {
      call: "ec2 CreateSubnet",
      input: { VpcId: "{{vpc.Vpc.VpcId}}", CidrBlock: "10.77.0.0/24", AvailabilityZone: "{{region}}a" },
      as: "subnetA",
    },
    {
      call: "ec2 CreateClientVpnEndpoint",
      input: {
        ClientCidrBlock: "172.20.0.0/22",
        ServerCertificateArn: "arn:aws:acm:{{region}}:{{account}}:certificate/11111111-2222-3333-4444-555555555555",
        SplitTunnel: true,
        ConnectionLogOptions: { Enabled: false },
        AuthenticationOptions: [
          {
            Type: "certificate-authentication",
            MutualAuthentication: {
              ClientRootCertificateChainArn:
                "arn:aws:acm:{{region}}:{{account}}:certificate/11111111-2222-3333-4444-555555555555",
            },
          },
        ],
      },
      as: "endpoint",
      type: "aws_ec2_client_vpn_endpoint",
      holds: { split_tunnel: true },
    },
    {
      call: "ec2 AssociateClientVpnTargetNetwork",
      input: { ClientVpnEndpointId: "{{endpoint.ClientVpnEndpointId}}", SubnetId: "{{subnetA.Subnet.SubnetId}}" },
      type: "aws_ec2_client_vpn_network_association",
      plans: { subnet_id: "{{subnetA.Subnet.SubnetId}}" },
    },
    {
      call: "ec2 CreateClientVpnRoute",
      input: {
        ClientVpnEndpointId: "{{endpoint.ClientVpnEndpointId}}",
        DestinationCidrBlock: "10.0.0.0/8",
        TargetVpcSubnetId: "{{subnetA.Subnet.SubnetId}}",
      },
      type: "aws_ec2_client_vpn_route",
      holds: { destination_cidr_block: "10.0.0.0/8" },
    },
    {
      call: "ec2 AuthorizeClientVpnIngress",
      input: {
        ClientVpnEndpointId: "{{endpoint.ClientVpnEndpointId}}",
        TargetNetworkCidr: "10.77.0.0/16",
        AuthorizeAllGroups: true,
      },
      type: "aws_ec2_client_vpn_authorization_rule",
      holds: { authorize_all_groups: true },
    },
    {
      call: "ec2 AuthorizeClientVpnIngress",
      input: {
        ClientVpnEndpointId: "{{endpoint.ClientVpnEndpointId}}",
        TargetNetworkCidr: "10.78.0.0/16",
        AccessGroupId: "admins",
      },
      type: "aws_ec2_client_vpn_authorization_rule",
      holds: { access_group_id: "admins" },
    },
  ],
});
