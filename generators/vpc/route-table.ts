import type { RouteTableConfig } from "@cdktf/provider-aws/lib/route-table";
import {
  arn,
  defineGenerator,
  indexBy,
  orUnknown,
  ownedBy,
  ownedByAnotherAccount,
  shared,
  tagMap,
  waive,
  type Draft,
} from "../kit";
import { routeTableHooks } from "./hooks";
import { allNatGateways, allRouteTables } from "./listings";
import { isMain } from "./values";

export const routesStandAlone = waive("each route is its own aws_route, so that one a service adds is never removed");

const natGatewaysByTable = shared(async (aws) => indexBy(await allNatGateways(aws), (gateway) => gateway.RouteTableId));

export const routeTable = defineGenerator({
  type: "aws_route_table",
  service: "route_table",
  permissions: ["ec2:DescribeNatGateways", "ec2:DescribeRouteTables"],
  list: async (aws) => (await allRouteTables(aws)).filter((table) => !isMain(table)),
  importId: (table) => table.RouteTableId,
  owner: async (table, aws) => {
    const sharer = ownedByAnotherAccount(table.OwnerId, aws.account);
    if (sharer || table.Associations?.some(({ SubnetId }) => SubnetId)) return sharer;
    const gateway = (await natGatewaysByTable(aws)).get(table.RouteTableId);
    return (
      gateway &&
      ownedBy("NAT gateway", `it is the RouteTableId of the regional gateway ${orUnknown(gateway.NatGatewayId)}`)
    );
  },
  identify: ({ VpcId, RouteTableId: id }, aws) => ({
    vpcId: VpcId,
    exposes: { id, arn: arn(aws, "ec2", `route-table/${id}`) },
  }),
  config: (table): Draft<RouteTableConfig, "aws_route_table"> => ({
    vpcId: table.VpcId,
    propagatingVgws: table.PropagatingVgws?.map(({ GatewayId }) => GatewayId),
    route: routesStandAlone,
    tags: tagMap(table.Tags),
  }),
  links: { vpcId: "aws_vpc", propagatingVgws: "aws_vpn_gateway" },
  arn: { kind: "ec2:route-table", id: "{rest}" },
  terraformer: "route_table",
  cloudFormation: "AWS::EC2::RouteTable",
  diagram: { label: "route table", rank: 20 },
  hooks: routeTableHooks,
});
