import { defineListed, defineUnlisted } from "../kit";
import { ec2Api, endedBy, sharedBy } from "./row-parts";

const network = { service: "vpc", ...ec2Api };

export const routeServer = defineListed({
  type: "aws_vpc_route_server",
  ...network,
  operation: "DescribeRouteServers",
  items: "RouteServers",
  id: "{RouteServerId}",
  tags: "Tags",
  exposes: { route_server_id: "{RouteServerId}" },
  rules: [endedBy("State")],
});

export const routeServerEndpoint = defineListed({
  type: "aws_vpc_route_server_endpoint",
  ...network,
  operation: "DescribeRouteServerEndpoints",
  items: "RouteServerEndpoints",
  id: "{RouteServerEndpointId}",
  vpcId: "{VpcId}",
  tags: "Tags",
  exposes: { route_server_endpoint_id: "{RouteServerEndpointId}" },
  rules: [endedBy("State")],
});

export const routeServerPeer = defineListed({
  type: "aws_vpc_route_server_peer",
  ...network,
  operation: "DescribeRouteServerPeers",
  items: "RouteServerPeers",
  id: "{RouteServerPeerId}",
  vpcId: "{VpcId}",
  tags: "Tags",
  rules: [endedBy("State")],
});

export const routeServerVpc = defineListed({
  type: "aws_vpc_route_server_vpc_association",
  ...network,
  parents: [routeServer],
  operation: "GetRouteServerAssociations",
  input: { RouteServerId: "{parent.RouteServerId}" },
  items: "RouteServerAssociations",
  id: "{RouteServerId},{VpcId}",
  suffix: "{VpcId}",
  vpcId: "{VpcId}",
  rules: [endedBy("State")],
});

export const routeServerPropagation = defineListed({
  type: "aws_vpc_route_server_propagation",
  ...network,
  parents: [routeServer],
  operation: "GetRouteServerPropagations",
  input: { RouteServerId: "{parent.RouteServerId}" },
  items: "RouteServerPropagations",
  id: "{RouteServerId},{RouteTableId}",
  suffix: "{RouteTableId}",
  rules: [endedBy("State")],
});

export const localGatewayVpc = defineListed({
  type: "aws_ec2_local_gateway_route_table_vpc_association",
  ...network,
  operation: "DescribeLocalGatewayRouteTableVpcAssociations",
  items: "LocalGatewayRouteTableVpcAssociations",
  id: "{LocalGatewayRouteTableVpcAssociationId}",
  vpcId: "{VpcId}",
  tags: "Tags",
  exposes: { id: "{LocalGatewayRouteTableVpcAssociationId}" },
  rules: [endedBy("State"), sharedBy("OwnerId")],
});

export const unlisted = defineUnlisted({
  aws_ec2_local_gateway_route:
    "Routes are listed only by local gateway route table, which is not a type that can be imported.",
});
