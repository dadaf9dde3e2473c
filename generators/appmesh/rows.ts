import { defineListed } from "../kit";
import { sharedBy } from "../vpc/row-parts";

const appMesh = { service: "appmesh", api: "appmesh" };

export const mesh = defineListed({
  type: "aws_appmesh_mesh",
  ...appMesh,
  operation: "ListMeshes",
  items: "meshes",
  id: "{meshName}",
  name: "{meshName}",
  exposes: { name: "{meshName}", arn: "{arn}" },
  rules: [sharedBy("resourceOwner")],
});

export const virtualNode = defineListed({
  type: "aws_appmesh_virtual_node",
  ...appMesh,
  parents: [mesh],
  operation: "ListVirtualNodes",
  input: { meshName: "{parent.meshName}" },
  items: "virtualNodes",
  id: "{meshName}/{virtualNodeName}",
  name: "{virtualNodeName}",
  exposes: { name: "{virtualNodeName}", arn: "{arn}" },
  rules: [sharedBy("resourceOwner")],
});

export const virtualRouter = defineListed({
  type: "aws_appmesh_virtual_router",
  ...appMesh,
  parents: [mesh],
  operation: "ListVirtualRouters",
  input: { meshName: "{parent.meshName}" },
  items: "virtualRouters",
  id: "{meshName}/{virtualRouterName}",
  name: "{virtualRouterName}",
  exposes: { name: "{virtualRouterName}", arn: "{arn}" },
  rules: [sharedBy("resourceOwner")],
});

export const virtualService = defineListed({
  type: "aws_appmesh_virtual_service",
  ...appMesh,
  parents: [mesh],
  operation: "ListVirtualServices",
  input: { meshName: "{parent.meshName}" },
  items: "virtualServices",
  id: "{meshName}/{virtualServiceName}",
  name: "{virtualServiceName}",
  exposes: { name: "{virtualServiceName}", arn: "{arn}" },
  rules: [sharedBy("resourceOwner")],
});

export const virtualGateway = defineListed({
  type: "aws_appmesh_virtual_gateway",
  ...appMesh,
  parents: [mesh],
  operation: "ListVirtualGateways",
  input: { meshName: "{parent.meshName}" },
  items: "virtualGateways",
  id: "{meshName}/{virtualGatewayName}",
  name: "{virtualGatewayName}",
  exposes: { name: "{virtualGatewayName}", arn: "{arn}" },
  rules: [sharedBy("resourceOwner")],
});

export const route = defineListed({
  type: "aws_appmesh_route",
  ...appMesh,
  parents: [virtualRouter],
  operation: "ListRoutes",
  input: { meshName: "{parent.meshName}", virtualRouterName: "{parent.virtualRouterName}" },
  items: "routes",
  id: "{meshName}/{virtualRouterName}/{routeName}",
  suffix: "{routeName}",
  exposes: { arn: "{arn}" },
  rules: [sharedBy("resourceOwner")],
});

export const gatewayRoute = defineListed({
  type: "aws_appmesh_gateway_route",
  ...appMesh,
  parents: [virtualGateway],
  operation: "ListGatewayRoutes",
  input: { meshName: "{parent.meshName}", virtualGatewayName: "{parent.virtualGatewayName}" },
  items: "gatewayRoutes",
  id: "{meshName}/{virtualGatewayName}/{gatewayRouteName}",
  suffix: "{gatewayRouteName}",
  exposes: { arn: "{arn}" },
  rules: [sharedBy("resourceOwner")],
});
