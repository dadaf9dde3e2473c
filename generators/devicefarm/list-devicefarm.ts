import { DeviceFarmClient, paginateListProjects } from "@aws-sdk/client-device-farm";
import { defineListing, listAll } from "../kit";

export const project = defineListing({
  type: "aws_devicefarm_project",
  service: "devicefarm",
  permissions: ["devicefarm:ListProjects"],
  list: (aws) => listAll(aws.client(DeviceFarmClient), paginateListProjects, {}, (page) => page.projects),
  importId: ({ arn }) => arn,
  identify: ({ name }) => ({ name }),
  terraformer: "devicefarm",
});
