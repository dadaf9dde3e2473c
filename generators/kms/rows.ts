import { defineListed, defineUnlisted } from "../kit";

export const customKeyStore = defineListed({
  type: "aws_kms_custom_key_store",
  service: "kms",
  api: "kms",
  operation: "DescribeCustomKeyStores",
  noneOn: ["UnsupportedOperationException"],
  items: "CustomKeyStores",
  id: "{CustomKeyStoreId}",
  name: "{CustomKeyStoreName}",
  exposes: { id: "{CustomKeyStoreId}" },
  holdsData: true,
});

export const unlisted = defineUnlisted({
  aws_kms_external_key: "Its key material cannot be read back, and it is reported under aws_kms_key.",
  aws_kms_key_policy: "The policy is an argument of aws_kms_key.",
  aws_kms_replica_external_key: "Its key material cannot be read back, and it is reported under aws_kms_replica_key.",
});
