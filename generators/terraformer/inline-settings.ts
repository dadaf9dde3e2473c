import { texts, type State } from "./import-ids";

/** A setting that a state may hold in its parent, and that is a resource of its own here. */
export interface InlineSetting {
  readonly argument: string;
  readonly type: string;
  /** By default the parent's. */
  readonly ids?: (state: State) => string[];
}

const bucketSettings = {
  acceleration_status: "accelerate_configuration",
  acl: "acl",
  cors_rule: "cors_configuration",
  grant: "acl",
  lifecycle_rule: "lifecycle_configuration",
  logging: "logging",
  object_lock_configuration: "object_lock_configuration",
  policy: "policy",
  replication_configuration: "replication_configuration",
  request_payer: "request_payment_configuration",
  server_side_encryption_configuration: "server_side_encryption_configuration",
  versioning: "versioning",
  website: "website_configuration",
};

function attachmentIds({ attachment }: State): string[] {
  return [attachment].flat().flatMap((one) => texts(new Map(Object.entries(one ?? {})).get("attachment_id")));
}

/** By the parent's type. A parent holds a setting if the argument is not blank. */
export const inlineSettings: Readonly<Record<string, readonly InlineSetting[]>> = {
  aws_ecs_cluster: [
    { argument: "capacity_providers", type: "aws_ecs_cluster_capacity_providers", ids: ({ name }) => texts(name) },
  ],
  aws_eip: [{ argument: "association_id", type: "aws_eip_association", ids: (eip) => texts(eip.association_id) }],
  aws_network_interface: [{ argument: "attachment", type: "aws_network_interface_attachment", ids: attachmentIds }],
  aws_s3_bucket: Object.entries(bucketSettings).map(([argument, name]) => ({
    argument,
    type: `aws_s3_bucket_${name}`,
  })),
  aws_secretsmanager_secret: [{ argument: "rotation_lambda_arn", type: "aws_secretsmanager_secret_rotation" }],
  aws_vpc_peering_connection: [
    { argument: "accepter", type: "aws_vpc_peering_connection_options" },
    { argument: "requester", type: "aws_vpc_peering_connection_options" },
  ],
};
