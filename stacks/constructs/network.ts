import { InternetGateway } from "@cdktf/provider-aws/lib/internet-gateway";
import { Route } from "@cdktf/provider-aws/lib/route";
import { RouteTable } from "@cdktf/provider-aws/lib/route-table";
import { RouteTableAssociation } from "@cdktf/provider-aws/lib/route-table-association";
import { Construct } from "constructs";
import { Subnet } from "../aws/subnet";
import { Vpc } from "../aws/vpc";
import { AwsStack, usePlainAddresses } from "../lib/aws-stack";
import { cidrSubnet } from "../lib/networks";

export interface NetworkProps {
  readonly vpcCidrBlock: string;
  readonly vpcEnableDnsHostnames?: boolean;
  readonly vpcAssignGeneratedIpv6CidrBlock?: boolean;
  readonly publicBMapPublicIpOnLaunch?: boolean;
}

export class Network extends Construct {
  readonly vpc: Vpc;
  readonly publicB: Subnet;
  readonly internetGateway: InternetGateway;
  readonly publicRouteTable: RouteTable;

  constructor(
    scope: Construct,
    name: string,
    { vpcCidrBlock, vpcEnableDnsHostnames, vpcAssignGeneratedIpv6CidrBlock, publicBMapPublicIpOnLaunch }: NetworkProps,
  ) {
    super(scope, name);
    usePlainAddresses(this);

    const { region } = AwsStack.of(this);

    const vpc = new Vpc(this, `${name}_vpc`, {
      cidrBlock: vpcCidrBlock,
      enableDnsHostnames: vpcEnableDnsHostnames,
      assignGeneratedIpv6CidrBlock: vpcAssignGeneratedIpv6CidrBlock,
      tags: { Environment: "production", Name: name },
    });

    const publicB = new Subnet(this, `${name}_public_b`, {
      vpcId: vpc.id,
      cidrBlock: cidrSubnet(vpcCidrBlock, 8, 1),
      availabilityZone: `${region}b`,
      mapPublicIpOnLaunch: publicBMapPublicIpOnLaunch,
      tags: { Name: `${name}-public-b` },
    });

    const internetGateway = new InternetGateway(this, `${name}_internet_gateway`, {
      vpcId: vpc.id,
      tags: { Name: name },
    });

    const publicRouteTable = new RouteTable(this, `${name}_public`, {
      vpcId: vpc.id,
      tags: { Name: `${name}-public` },
    });

    new Route(this, `${name}_public_default`, {
      routeTableId: publicRouteTable.id,
      destinationCidrBlock: "0.0.0.0/0",
      gatewayId: internetGateway.id,
    });

    new RouteTableAssociation(this, `${name}_public_b_association`, {
      routeTableId: publicRouteTable.id,
      subnetId: publicB.id,
    });

    this.vpc = vpc;
    this.publicB = publicB;
    this.internetGateway = internetGateway;
    this.publicRouteTable = publicRouteTable;
  }
}
