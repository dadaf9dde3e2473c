import { DeviceFarmClient, paginateListProjects } from "@aws-sdk/client-device-farm";
import { defineListing, listAll, whereOffered } from "../kit";
import { service } from "./service";

export const project = defineListing({
  type: "aws_devicefarm_project",
  service: "devicefarm",
  permissions: ["devicefarm:ListProjects"],
  list: (aws) =>
    whereOffered(
      aws,
      service,
      listAll(aws.client(DeviceFarmClient), paginateListProjects, {}, (page) => page.projects),
    ),
  importId: ({ arn }) => arn,
  identify: ({ name }) => ({ name }),
  terraformer: "devicefarm",
});
