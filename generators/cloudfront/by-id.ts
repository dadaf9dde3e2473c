import { defineType } from "../kit";

export const byId = [
  defineType({
    type: "aws_cloudfront_function",
    cloudFormation: { type: "AWS::CloudFront::Function", otherId: true, key: "{id|last}" },
  }),
  defineType({
    type: "aws_cloudfront_origin_access_identity",
    offers: ["iam_arn", "cloudfront_access_identity_path"],
    cloudFormation: "AWS::CloudFront::CloudFrontOriginAccessIdentity",
  }),
];
