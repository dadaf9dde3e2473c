import { defineListed, defineUnlisted } from "../kit";
import { project } from "./list-devicefarm";

const devicefarm = { service: "devicefarm", api: "devicefarm", regions: ["us-west-2"] };

export const devicePool = defineListed({
  type: "aws_devicefarm_device_pool",
  ...devicefarm,
  parents: [project],
  operation: "ListDevicePools",
  input: { arn: "{parent.arn}", type: "PRIVATE" },
  items: "devicePools",
  id: "{arn}",
  name: "{name}",
  exposes: { arn: "{arn}" },
  parentFields: ["arn"],
});

export const networkProfile = defineListed({
  type: "aws_devicefarm_network_profile",
  ...devicefarm,
  parents: [project],
  operation: "ListNetworkProfiles",
  input: { arn: "{parent.arn}", type: "PRIVATE" },
  items: "networkProfiles",
  id: "{arn}",
  name: "{name}",
  exposes: { arn: "{arn}" },
  parentFields: ["arn"],
});

export const instanceProfile = defineListed({
  type: "aws_devicefarm_instance_profile",
  ...devicefarm,
  operation: "ListInstanceProfiles",
  items: "instanceProfiles",
  id: "{arn}",
  name: "{name}",
  exposes: { arn: "{arn}" },
});

export const testGridProject = defineListed({
  type: "aws_devicefarm_test_grid_project",
  ...devicefarm,
  operation: "ListTestGridProjects",
  items: "testGridProjects",
  id: "{arn}",
  name: "{name}",
  exposes: { arn: "{arn}" },
  vpcId: "{vpcConfig.vpcId}",
});

export const unlisted = defineUnlisted({
  aws_devicefarm_upload: "Uploads are the builds and test files of runs, and every run adds some.",
});
