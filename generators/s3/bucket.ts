import {
  GetBucketLocationCommand,
  GetBucketTaggingCommand,
  GetObjectLockConfigurationCommand,
  paginateListBuckets,
  S3Client,
} from "@aws-sdk/client-s3";
import type { S3BucketConfig } from "@cdktf/provider-aws/lib/s3-bucket";
import {
  defineGenerator,
  later,
  listAll,
  need,
  ownedBy,
  tagMap,
  unlessAbsent,
  waive,
  whereOffered,
  type Aws,
  type Draft,
  type Identity,
} from "../kit";

const ownResource = waive("deprecated: the setting is a resource of its own");

function identify(name: string, { account, partition, region }: Aws): Identity {
  const domain = partition === "aws-cn" ? "amazonaws.com.cn" : "amazonaws.com";
  return {
    // An account id makes a bucket's name unique in the world, and says nothing in the account's own stack.
    name: name.replace(account, ""),
    exposes: {
      id: name,
      arn: `arn:${partition}:s3:::${name}`,
      bucket_domain_name: `${name}.s3.${domain}`,
      bucket_regional_domain_name: `${name}.s3.${region}.${domain}`,
    },
  };
}

export const bucket = defineGenerator({
  type: "aws_s3_bucket",
  service: "s3",
  scope: "global",
  permissions: [
    "s3:ListAllMyBuckets",
    "s3:GetBucketLocation",
    "s3:GetBucketTagging",
    "s3:GetBucketObjectLockConfiguration",
  ],
  // The page size also makes S3 name each bucket's region.
  list: (aws) => listAll(aws.client(S3Client), paginateListBuckets, { MaxBuckets: 10000 }, (page) => page.Buckets),
  importId: ({ Name }) => Name,
  async home({ Name, BucketRegion }, aws) {
    if (BucketRegion) return BucketRegion;
    const { LocationConstraint } = await aws.client(S3Client).send(new GetBucketLocationCommand({ Bucket: Name }));
    return LocationConstraint === "EU" ? "eu-west-1" : LocationConstraint || "us-east-1";
  },
  owner: ({ Name }, { region, account }) =>
    Name === `elasticbeanstalk-${region}-${account}`
      ? ownedBy("Elastic Beanstalk", "it is named elasticbeanstalk-<region>-<account>")
      : undefined,
  glimpse: ({ Name }, aws) => identify(need(Name, "Name"), aws),
  async read({ Name }, aws) {
    const s3 = aws.client(S3Client);
    const Bucket = need(Name, "Name");
    const [tagging, lock] = await Promise.all([
      unlessAbsent(s3.send(new GetBucketTaggingCommand({ Bucket })), "NoSuchTagSet"),
      whereOffered(
        unlessAbsent(
          s3.send(new GetObjectLockConfigurationCommand({ Bucket })),
          "ObjectLockConfigurationNotFoundError",
        ),
      ),
    ]);
    return { name: Bucket, tags: tagMap(tagging?.TagSet), lock: lock?.ObjectLockConfiguration };
  },
  identify: ({ name }, aws) => identify(name, aws),
  config: ({ name, tags, lock }): Draft<S3BucketConfig, "aws_s3_bucket"> => ({
    bucket: name,
    bucketPrefix: waive("the name is written in full"),
    // AWS keeps this form of name for the buckets in an account's own namespace.
    ...later({ bucketNamespace: /-\d{12}-[a-z\d-]+-an$/.test(name) ? "account-regional" : undefined }),
    objectLockEnabled: lock?.ObjectLockEnabled === "Enabled" || undefined,
    forceDestroy: waive("it only tells Terraform how to destroy the bucket"),
    accelerationStatus: ownResource,
    acl: ownResource,
    corsRule: ownResource,
    grant: ownResource,
    lifecycleRule: ownResource,
    logging: ownResource,
    objectLockConfiguration: ownResource,
    policy: ownResource,
    replicationConfiguration: ownResource,
    requestPayer: ownResource,
    serverSideEncryptionConfiguration: ownResource,
    versioning: ownResource,
    website: ownResource,
    tags,
  }),
  named: {
    attribute: "id",
    key: /bucket$/,
    prefix: /s3[an]?:\/\/$/,
    suffix: /^\.s3[.-]/,
    isGlobal: true,
    isSetting: true,
  },
  lookup: {
    kind: "bucket",
    by: { bucket: "{id}" },
    gives: ["id", "arn", "bucket_domain_name", "bucket_regional_domain_name"],
  },
  holdsData: true,
  arn: { kind: "s3:", id: "{rest}" },
  inlineSettings: {
    acceleration_status: "aws_s3_bucket_accelerate_configuration",
    acl: "aws_s3_bucket_acl",
    cors_rule: "aws_s3_bucket_cors_configuration",
    grant: "aws_s3_bucket_acl",
    lifecycle_rule: "aws_s3_bucket_lifecycle_configuration",
    logging: "aws_s3_bucket_logging",
    object_lock_configuration: "aws_s3_bucket_object_lock_configuration",
    policy: "aws_s3_bucket_policy",
    replication_configuration: "aws_s3_bucket_replication_configuration",
    request_payer: "aws_s3_bucket_request_payment_configuration",
    server_side_encryption_configuration: "aws_s3_bucket_server_side_encryption_configuration",
    versioning: "aws_s3_bucket_versioning",
    website: "aws_s3_bucket_website_configuration",
  },
  terraformer: "s3",
  cloudFormation: "AWS::S3::Bucket",
});
