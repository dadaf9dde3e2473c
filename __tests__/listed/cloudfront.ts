import { defineSeeds } from "../rig/seeds";

export default defineSeeds({
  common: true,
  seeds: [
    {
      call: "cloudfront CreateFunction",
      input: {
        Name: "rewrite",
        FunctionConfig: { Comment: "Rewrites", Runtime: "cloudfront-js-2.0" },
        FunctionCode: "function handler(e) { return e.request; }",
      },
      type: "aws_cloudfront_function",
      holds: { runtime: "cloudfront-js-2.0" },
    },
    {
      call: "cloudfront CreateCloudFrontOriginAccessIdentity",
      input: { CloudFrontOriginAccessIdentityConfig: { CallerReference: "site", Comment: "site" } },
      type: "aws_cloudfront_origin_access_identity",
      holds: { comment: "site" },
    },
    {
      call: "cloudfront CreatePublicKey",
      input: {
        PublicKeyConfig: {
          CallerReference: "signer",
          Name: "signer",
          EncodedKey: "-----BEGIN PUBLIC KEY-----\nMFkw\n-----END PUBLIC KEY-----\n",
        },
      },
      as: "key",
      type: "aws_cloudfront_public_key",
      holds: { name: "signer" },
    },
    {
      call: "cloudfront CreateKeyGroup",
      input: { KeyGroupConfig: { Name: "signers", Items: ["{{key.PublicKey.Id}}"] } },
      type: "aws_cloudfront_key_group",
      holds: { name: "signers" },
    },
  ],
});
