import { defineListed } from "../kit";

export const accelerator = defineListed({
  type: "aws_globalaccelerator_accelerator",
  service: "globalaccelerator",
  api: "globalaccelerator",
  scope: "global",
  regions: ["us-west-2"],
  operation: "ListAccelerators",
  items: "Accelerators",
  id: "{AcceleratorArn}",
  name: "{Name}",
  exposes: { arn: "{AcceleratorArn}", dns_name: "{DnsName}" },
  offers: ["dns_name", "hosted_zone_id"],
});

const accelerators = { service: "globalaccelerator", api: "globalaccelerator" };

export const listener = defineListed({
  type: "aws_globalaccelerator_listener",
  ...accelerators,
  parents: [accelerator],
  operation: "ListListeners",
  input: { AcceleratorArn: "{parent.AcceleratorArn}" },
  items: "Listeners",
  id: "{ListenerArn}",
  suffix: "{PortRanges.FromPort}",
  exposes: { arn: "{ListenerArn}" },
});

export const endpointGroup = defineListed({
  type: "aws_globalaccelerator_endpoint_group",
  ...accelerators,
  parents: [listener],
  operation: "ListEndpointGroups",
  input: { ListenerArn: "{parent.ListenerArn}" },
  items: "EndpointGroups",
  id: "{EndpointGroupArn}",
  suffix: "{EndpointGroupRegion}",
  exposes: { arn: "{EndpointGroupArn}" },
});

export const customAccelerator = defineListed({
  type: "aws_globalaccelerator_custom_routing_accelerator",
  ...accelerators,
  operation: "ListCustomRoutingAccelerators",
  items: "Accelerators",
  scope: "global",
  regions: ["us-west-2"],
  id: "{AcceleratorArn}",
  name: "{Name}",
  exposes: { arn: "{AcceleratorArn}", dns_name: "{DnsName}" },
});

export const customListener = defineListed({
  type: "aws_globalaccelerator_custom_routing_listener",
  ...accelerators,
  parents: [customAccelerator],
  operation: "ListCustomRoutingListeners",
  input: { AcceleratorArn: "{parent.AcceleratorArn}" },
  items: "Listeners",
  id: "{ListenerArn}",
  suffix: "{PortRanges.FromPort}",
  exposes: { arn: "{ListenerArn}" },
});

export const customEndpointGroup = defineListed({
  type: "aws_globalaccelerator_custom_routing_endpoint_group",
  ...accelerators,
  parents: [customListener],
  operation: "ListCustomRoutingEndpointGroups",
  input: { ListenerArn: "{parent.ListenerArn}" },
  items: "EndpointGroups",
  id: "{EndpointGroupArn}",
  suffix: "{EndpointGroupRegion}",
  exposes: { arn: "{EndpointGroupArn}" },
});

export const crossAccountAttachment = defineListed({
  type: "aws_globalaccelerator_cross_account_attachment",
  ...accelerators,
  operation: "ListCrossAccountAttachments",
  items: "CrossAccountAttachments",
  scope: "global",
  regions: ["us-west-2"],
  id: "{AttachmentArn}",
  name: "{Name}",
  exposes: { arn: "{AttachmentArn}" },
});
