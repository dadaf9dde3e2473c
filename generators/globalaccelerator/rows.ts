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
});
