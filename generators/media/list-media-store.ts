import { MediaStoreClient, paginateListContainers } from "@aws-sdk/client-mediastore";
import { defineListing, listAll } from "../kit";
import { whereOffered } from "../offered";
import { goneIf } from "../ownership/gone";

export const container = defineListing({
  type: "aws_media_store_container",
  service: "media_store",
  permissions: ["mediastore:ListContainers"],
  list: (aws) =>
    whereOffered(
      aws,
      "media_store",
      listAll(aws.client(MediaStoreClient), paginateListContainers, { MaxResults: 100 }, (page) => page.Containers),
    ),
  importId: ({ Name }) => Name,
  owner: ({ Status }) => goneIf(Status, "DELETING"),
  identify: ({ Name }) => ({ name: Name }),
});
