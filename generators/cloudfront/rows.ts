import { defineListed } from "../kit";

const cloudfront = { service: "cloudfront", api: "cloudfront", scope: "global" } as const;

export const cloudfrontFunction = defineListed({
  type: "aws_cloudfront_function",
  ...cloudfront,
  operation: "ListFunctions",
  // Every function has this stage, and a published one would be listed again under LIVE.
  input: { Stage: "DEVELOPMENT" },
  items: "FunctionList.Items",
  id: "{Name}",
  name: "{Name}",
  exposes: { arn: "{FunctionMetadata.FunctionARN}" },
});

export const originAccessIdentity = defineListed({
  type: "aws_cloudfront_origin_access_identity",
  ...cloudfront,
  operation: "ListCloudFrontOriginAccessIdentities",
  items: "CloudFrontOriginAccessIdentityList.Items",
  id: "{Id}",
  name: "{Comment}",
  exposes: {
    id: "{Id}",
    cloudfront_access_identity_path: "origin-access-identity/cloudfront/{Id}",
    iam_arn: "arn:{partition}:iam::cloudfront:user/CloudFront Origin Access Identity {Id}",
  },
});
