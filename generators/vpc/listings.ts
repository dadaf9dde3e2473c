import {
  DescribeAddressesCommand,
  EC2Client,
  paginateDescribeDhcpOptions,
  paginateDescribeInternetGateways,
  paginateDescribeNatGateways,
  paginateDescribeNetworkAcls,
  paginateDescribeNetworkInterfaces,
  paginateDescribeRouteTables,
  paginateDescribeSecurityGroups,
  paginateDescribeSubnets,
  paginateDescribeVpcPeeringConnections,
  paginateDescribeVpcs,
} from "@aws-sdk/client-ec2";
import { indexBy, listAll, shared } from "../kit";

/** EC2 listings that several generators read. */

export const allVpcs = shared((aws) =>
  listAll(aws.client(EC2Client), paginateDescribeVpcs, { MaxResults: 1000 }, (page) => page.Vpcs),
);

export const defaultVpcId = shared(async (aws) => (await allVpcs(aws)).find((vpc) => vpc.IsDefault)?.VpcId);

export const allSubnets = shared((aws) =>
  listAll(aws.client(EC2Client), paginateDescribeSubnets, { MaxResults: 1000 }, (page) => page.Subnets),
);

export const allInternetGateways = shared((aws) =>
  listAll(
    aws.client(EC2Client),
    paginateDescribeInternetGateways,
    { MaxResults: 1000 },
    (page) => page.InternetGateways,
  ),
);

export const allRouteTables = shared((aws) =>
  listAll(aws.client(EC2Client), paginateDescribeRouteTables, { MaxResults: 100 }, (page) => page.RouteTables),
);

export const allInterfaces = shared((aws) =>
  listAll(
    aws.client(EC2Client),
    paginateDescribeNetworkInterfaces,
    { MaxResults: 1000 },
    (page) => page.NetworkInterfaces,
  ),
);

export const interfacesById = shared(async (aws) => indexBy(await allInterfaces(aws), (eni) => eni.NetworkInterfaceId));

/** DescribeAddresses has no paging. */
export const allAddresses = shared(
  async (aws) => (await aws.client(EC2Client).send(new DescribeAddressesCommand({}))).Addresses ?? [],
);

export const allDhcpOptions = shared((aws) =>
  listAll(aws.client(EC2Client), paginateDescribeDhcpOptions, { MaxResults: 1000 }, (page) => page.DhcpOptions),
);

export const allNatGateways = shared((aws) =>
  listAll(aws.client(EC2Client), paginateDescribeNatGateways, { MaxResults: 1000 }, (page) => page.NatGateways),
);

export const allNetworkAcls = shared((aws) =>
  listAll(aws.client(EC2Client), paginateDescribeNetworkAcls, { MaxResults: 1000 }, (page) => page.NetworkAcls),
);

export const allSecurityGroups = shared((aws) =>
  listAll(aws.client(EC2Client), paginateDescribeSecurityGroups, { MaxResults: 1000 }, (page) => page.SecurityGroups),
);

export const allPeerings = shared((aws) =>
  listAll(
    aws.client(EC2Client),
    paginateDescribeVpcPeeringConnections,
    { MaxResults: 1000 },
    (page) => page.VpcPeeringConnections,
  ),
);

export const subnetsById = shared(async (aws) => indexBy(await allSubnets(aws), (subnet) => subnet.SubnetId));

export const internetGatewaysByVpc = shared(async (aws) =>
  indexBy(await allInternetGateways(aws), (gateway) => gateway.Attachments?.[0]?.VpcId),
);
