import { DeviceFarmClient, paginateListProjects } from "@aws-sdk/client-device-farm";
import { defineListing, listAll } from "../kit";
import { whereOffered } from "../offered";

export const project = defineListing({
  type: "aws_devicefarm_project",
  service: "devicefarm",
  permissions: ["devicefarm:ListProjects"],
  list: (aws) =>
    whereOffered(
      aws,
      "devicefarm",
      listAll(aws.client(DeviceFarmClient), paginateListProjects, {}, (page) => page.projects),
    ),
  importId: ({ arn }) => arn,
  identify: ({ name }) => ({ name }),
});
