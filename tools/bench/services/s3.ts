import type { Mix } from "../mix";
import { created, nameOf, numberOf, page, refuse, region, tagList, times, type Handlers } from "./kit";

const owner = { ID: "a".repeat(64) };

export function s3(mix: Mix): Handlers {
  const buckets = times(mix.buckets, (n) => ({ Name: nameOf("data", n), CreationDate: created, BucketRegion: region }));
  const grantee = {
    "@_xmlns:xsi": "http://www.w3.org/2001/XMLSchema-instance",
    "@_xsi:type": "CanonicalUser",
    ...owner,
  };
  return {
    ListBuckets(params) {
      const { items, next } = page(buckets, params["continuation-token"], params["max-buckets"], 10_000);
      return { Buckets: { Bucket: items }, ContinuationToken: next };
    },
    GetBucketTagging: ({ Bucket }) => ({ TagSet: { Tag: tagList(numberOf(Bucket)) } }),
    GetBucketAcl: () => ({
      Owner: owner,
      AccessControlList: { Grant: { Grantee: grantee, Permission: "FULL_CONTROL" } },
    }),
    GetBucketVersioning: () => ({ Status: "Enabled" }),
    GetBucketEncryption: () => ({
      Rule: { ApplyServerSideEncryptionByDefault: { SSEAlgorithm: "aws:kms" }, BucketKeyEnabled: true },
    }),
    GetPublicAccessBlock: () => ({
      BlockPublicAcls: true,
      IgnorePublicAcls: true,
      BlockPublicPolicy: false,
      RestrictPublicBuckets: false,
    }),
    GetBucketRequestPayment: () => ({ Payer: "BucketOwner" }),
    GetBucketOwnershipControls: () => ({ Rule: { ObjectOwnership: "BucketOwnerEnforced" } }),
    GetBucketCors: refuse("NoSuchCORSConfiguration"),
    GetBucketLifecycleConfiguration: refuse("NoSuchLifecycleConfiguration"),
    GetBucketPolicy: refuse("NoSuchBucketPolicy"),
    GetBucketReplication: refuse("ReplicationConfigurationNotFoundError"),
    GetBucketWebsite: refuse("NoSuchWebsiteConfiguration"),
    GetObjectLockConfiguration: refuse("ObjectLockConfigurationNotFoundError"),
  };
}

export const s3control: Handlers = {
  ListTagsForResource: ({ resourceArn }) => ({ Tags: { Tag: tagList(numberOf(resourceArn)) } }),
};
