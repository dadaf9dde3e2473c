import { defineListed } from "../kit";
import { bucket } from "./bucket";

export const inventory = defineListed({
  type: "aws_s3_bucket_inventory",
  service: "s3",
  api: "s3",
  parents: [bucket],
  parentFields: ["name"],
  operation: "ListBucketInventoryConfigurations",
  action: "s3:GetInventoryConfiguration",
  input: { Bucket: "{parent.name}" },
  items: "InventoryConfigurationList",
  id: "{parent.name}:{Id}",
  suffix: "{Id}",
});

export const accountPublicAccessBlock = defineListed({
  type: "aws_s3_account_public_access_block",
  service: "s3",
  api: "s3control",
  scope: "global",
  operation: "GetPublicAccessBlock",
  action: "s3:GetAccountPublicAccessBlock",
  input: { AccountId: "{account}" },
  noneOn: ["NoSuchPublicAccessBlockConfiguration"],
  items: "PublicAccessBlockConfiguration",
  exists: {
    any: ["BlockPublicAcls", "IgnorePublicAcls", "BlockPublicPolicy", "RestrictPublicBuckets"].map((present) => ({
      present,
    })),
  },
  id: "{account}",
  name: "account",
});
