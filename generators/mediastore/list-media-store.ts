import { MediaStoreClient, paginateListContainers } from "@aws-sdk/client-mediastore";
import { defineListing, listAll, whereOffered } from "../kit";
import { goneIf } from "../ownership/gone";
import { service } from "./service";

export const container = defineListing({
  type: "aws_media_store_container",
  service: "media_store",
  permissions: ["mediastore:ListContainers"],
  list: (aws) =>
    whereOffered(
      aws,
      service,
      listAll(aws.client(MediaStoreClient), paginateListContainers, { MaxResults: 100 }, (page) => page.Containers),
    ),
  importId: ({ Name }) => Name,
  owner: ({ Status }) => goneIf(Status, "DELETING"),
  identify: ({ Name }) => ({ name: Name }),
  holdsData: true,
  terraformer: "media_store",
});
