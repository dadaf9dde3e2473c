import type { RouteTable } from "@aws-sdk/client-ec2";
import type { DefaultRouteTableConfig } from "@cdktf/provider-aws/lib/default-route-table";
import { awsDefault, defineGenerator, orUnknown, ownedByAnotherAccount, tagMap, type Aws, type Draft } from "../kit";
import { defaultName } from "./default-name";
import { routeTableHooks } from "./hooks";
import { allRouteTables, defaultVpcId } from "./listings";
import { routeOwner } from "./route-owner";
import { routesStandAlone } from "./route-table";
import { hasUserTags, isMain } from "./values";

async function isUntouched(table: RouteTable, aws: Aws): Promise<boolean> {
  if (hasUserTags(table.Tags) || table.PropagatingVgws?.length) return false;
  if (table.Associations?.some(({ Main }) => !Main)) return false;
  for (const route of table.Routes ?? []) {
    const toInternet = route.DestinationCidrBlock === "0.0.0.0/0" && route.GatewayId?.startsWith("igw-");
    const stock = toInternet ? table.VpcId === (await defaultVpcId(aws)) : await routeOwner(route, aws);
    if (!stock) return false;
  }
  return true;
}

export const defaultRouteTable = defineGenerator({
  type: "aws_default_route_table",
  service: "route_table",
  permissions: ["ec2:DescribeNetworkInterfaces", "ec2:DescribeRouteTables", "ec2:DescribeVpcs"],
  list: async (aws) => (await allRouteTables(aws)).filter(isMain),
  importId: (table) => table.VpcId,
  owner: async (table, aws) =>
    ownedByAnotherAccount(table.OwnerId, aws.account) ??
    ((await isUntouched(table, aws))
      ? awsDefault(`${orUnknown(table.RouteTableId)} is the VPC's main route table`)
      : undefined),
  read: async (table, aws) => ({ ...table, name: await defaultName(table, "main table", aws) }),
  identify: (table) => ({ name: table.name, vpcId: table.VpcId, exposes: { id: table.RouteTableId } }),
  config: (table): Draft<DefaultRouteTableConfig, "aws_default_route_table"> => ({
    defaultRouteTableId: table.RouteTableId,
    propagatingVgws: table.PropagatingVgws?.map(({ GatewayId }) => GatewayId),
    route: routesStandAlone,
    tags: tagMap(table.Tags),
  }),
  links: { defaultRouteTableId: "aws_vpc", propagatingVgws: "aws_vpn_gateway" },
  sameAs: ["aws_route_table"],
  diagram: { label: "main route table", rank: 30 },
  hooks: routeTableHooks,
});
