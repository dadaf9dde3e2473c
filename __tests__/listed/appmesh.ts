import { defineSeeds } from "../rig/seeds";

export default defineSeeds({
  seeds: [
    {
      call: "appmesh CreateMesh",
      input: { meshName: "shop", spec: { egressFilter: { type: "ALLOW_ALL" } } },
      type: "aws_appmesh_mesh",
      holds: { spec: { egress_filter: { type: "ALLOW_ALL" } } },
    },
    {
      call: "appmesh CreateVirtualNode",
      input: {
        meshName: "shop",
        virtualNodeName: "orders",
        spec: {
          listeners: [{ portMapping: { port: 8080, protocol: "http" } }],
          serviceDiscovery: { dns: { hostname: "orders.local" } },
        },
      },
      type: "aws_appmesh_virtual_node",
      holds: { spec: { service_discovery: { dns: { hostname: "orders.local" } } } },
    },
    {
      call: "appmesh CreateVirtualRouter",
      input: {
        meshName: "shop",
        virtualRouterName: "front",
        spec: { listeners: [{ portMapping: { port: 8080, protocol: "http" } }] },
      },
      type: "aws_appmesh_virtual_router",
      holds: { spec: { listener: { port_mapping: { port: 8080 } } } },
    },
    {
      call: "appmesh CreateRoute",
      input: {
        meshName: "shop",
        virtualRouterName: "front",
        routeName: "all",
        spec: {
          httpRoute: {
            match: { prefix: "/orders" },
            action: { weightedTargets: [{ virtualNode: "orders", weight: 1 }] },
          },
        },
      },
      type: "aws_appmesh_route",
      holds: { spec: { http_route: { match: { prefix: "/orders" } } } },
    },
  ],
});
