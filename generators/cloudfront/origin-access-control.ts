import { CloudFrontClient, paginateListOriginAccessControls } from "@aws-sdk/client-cloudfront";
import type { CloudfrontOriginAccessControlConfig } from "@cdktf/provider-aws/lib/cloudfront-origin-access-control";
import { checked, defineGenerator, listAll, type Draft } from "../kit";

export const originAccessControl = defineGenerator({
  type: "aws_cloudfront_origin_access_control",
  service: "cloudfront",
  scope: "global",
  permissions: ["cloudfront:ListOriginAccessControls"],
  list: (aws) =>
    listAll(
      aws.client(CloudFrontClient),
      paginateListOriginAccessControls,
      { MaxItems: 100 },
      (page) => page.OriginAccessControlList?.Items,
    ),
  importId: (control) => control.Id,
  identify: (control) => ({ exposes: { id: control.Id } }),
  config: (control): Draft<CloudfrontOriginAccessControlConfig, "aws_cloudfront_origin_access_control"> => ({
    name: control.Name,
    description: control.Description ?? "",
    originAccessControlOriginType: checked(control.OriginAccessControlOriginType),
    signingBehavior: checked(control.SigningBehavior),
    signingProtocol: checked(control.SigningProtocol),
  }),
  cloudFormation: "AWS::CloudFront::OriginAccessControl",
});
