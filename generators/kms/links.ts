/** The link targets of an argument that takes a key's id or ARN, or an alias. */
export const anyKey = ["aws_kms_key", "aws_kms_replica_key", "aws_kms_alias"];
