import { CloudFrontClient, ListOriginRequestPoliciesCommand } from "@aws-sdk/client-cloudfront";
import type { CloudfrontOriginRequestPolicyConfig } from "@cdktf/provider-aws/lib/cloudfront-origin-request-policy";
import { defineGenerator, listByToken, need, type Draft } from "../kit";

export const originRequestPolicy = defineGenerator({
  type: "aws_cloudfront_origin_request_policy",
  service: "cloudfront",
  scope: "global",
  permissions: ["cloudfront:ListOriginRequestPolicies"],
  list: (aws) =>
    listByToken(
      (Marker) =>
        aws
          .client(CloudFrontClient)
          .send(new ListOriginRequestPoliciesCommand({ Type: "custom", MaxItems: 100, Marker })),
      (page) => page.OriginRequestPolicyList?.Items?.flatMap((item) => item.OriginRequestPolicy ?? []),
      (page) => page.OriginRequestPolicyList?.NextMarker,
    ),
  importId: (policy) => policy.Id,
  identify: (policy) => ({ exposes: { id: policy.Id } }),
  config: ({
    OriginRequestPolicyConfig,
  }): Draft<CloudfrontOriginRequestPolicyConfig, "aws_cloudfront_origin_request_policy"> => {
    const policy = need(OriginRequestPolicyConfig, "OriginRequestPolicyConfig");
    const { CookiesConfig: cookies, HeadersConfig: headers, QueryStringsConfig: query } = policy;
    return {
      name: policy.Name,
      comment: policy.Comment,
      cookiesConfig: { cookieBehavior: cookies?.CookieBehavior, cookies: { items: cookies?.Cookies?.Items } },
      headersConfig: { headerBehavior: headers?.HeaderBehavior, headers: { items: headers?.Headers?.Items } },
      queryStringsConfig: {
        queryStringBehavior: query?.QueryStringBehavior,
        queryStrings: { items: query?.QueryStrings?.Items },
      },
    };
  },
  cloudFormation: "AWS::CloudFront::OriginRequestPolicy",
});
