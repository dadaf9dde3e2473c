import { MediaPackageClient, paginateListChannels } from "@aws-sdk/client-mediapackage";
import { defineListing, holdsSecret, listAll } from "../kit";

export const channel = defineListing({
  type: "aws_media_package_channel",
  service: "media_package",
  permissions: ["mediapackage:ListChannels"],
  list: (aws) =>
    listAll(aws.client(MediaPackageClient), paginateListChannels, { MaxResults: 1000 }, (page) => page.Channels),
  importId: ({ Id }) => Id,
  owner: () => holdsSecret("the provider keeps its ingest passwords in the state"),
  identify: ({ Id, Tags }) => ({ name: Id, tags: Tags }),
  terraformer: "media_package",
});
