import { IAMClient, paginateListAccessKeys } from "@aws-sdk/client-iam";
import { defineListing, holdsSecret, joinId, listAll } from "../kit";
import { user } from "./user";

export const accessKey = defineListing({
  type: "aws_iam_access_key",
  service: "iam",
  permissions: ["iam:ListAccessKeys"],
  parents: [user],
  list: (aws, { UserName }) =>
    listAll(
      aws.client(IAMClient),
      paginateListAccessKeys,
      { UserName, MaxItems: 1000 },
      (page) => page.AccessKeyMetadata,
    ),
  importId: ({ AccessKeyId }) => AccessKeyId,
  owner: () => holdsSecret("it is a credential, and Terraform would keep the secret of its successor in the state"),
  identify: ({ UserName }) => ({ name: joinId(" ", UserName, "key") }),
  terraformer: "iam",
});
