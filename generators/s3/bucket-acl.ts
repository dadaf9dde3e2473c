import { GetBucketAclCommand } from "@aws-sdk/client-s3";
import type { S3BucketAclConfig } from "@cdktf/provider-aws/lib/s3-bucket-acl";
import { defineGenerator, waive, type Draft } from "../kit";
import { bucket } from "./bucket";
import { ownBucket, setting } from "./setting";

export const bucketAcl = defineGenerator({
  type: "aws_s3_bucket_acl",
  service: "s3",
  permissions: ["s3:GetBucketAcl"],
  parents: [bucket],
  list: (aws, parent) =>
    setting(aws, parent, async (s3, input) => {
      const { Owner, Grants = [] } = await s3.send(new GetBucketAclCommand(input));
      const isPrivate = Grants.every(
        ({ Grantee, Permission }) => Grantee?.ID === Owner?.ID && Permission === "FULL_CONTROL",
      );
      return isPrivate ? undefined : { Owner, Grants };
    }),
  importId: ({ bucket }) => bucket,
  config: ({ bucket, Owner, Grants }): Draft<S3BucketAclConfig, "aws_s3_bucket_acl"> => ({
    bucket,
    expectedBucketOwner: ownBucket,
    acl: waive("S3 keeps the grants, not the name of a canned ACL"),
    accessControlPolicy: {
      owner: { id: Owner?.ID, displayName: waive("S3 fills it in") },
      grant: Grants.map(({ Permission, Grantee }) => ({
        permission: Permission,
        grantee: Grantee && {
          type: Grantee.Type,
          id: Grantee.ID,
          uri: Grantee.URI,
          emailAddress: Grantee.EmailAddress,
        },
      })),
    },
  }),
  links: { bucket: "aws_s3_bucket" },
  // A new bucket refuses ACLs until these two allow them.
  after: ({ bucket }) => [
    { type: "aws_s3_bucket_ownership_controls", importId: bucket },
    { type: "aws_s3_bucket_public_access_block", importId: bucket },
  ],
  // A state's id may also hold the expected owner and the ACL.
  stateId: "{id|before ,}",
});
