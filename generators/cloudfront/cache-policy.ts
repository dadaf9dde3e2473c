import { CloudFrontClient, ListCachePoliciesCommand } from "@aws-sdk/client-cloudfront";
import type { CloudfrontCachePolicyConfig } from "@cdktf/provider-aws/lib/cloudfront-cache-policy";
import { defineGenerator, listByToken, need, type Draft } from "../kit";

export const cachePolicy = defineGenerator({
  type: "aws_cloudfront_cache_policy",
  service: "cloudfront",
  scope: "global",
  permissions: ["cloudfront:ListCachePolicies"],
  list: (aws) =>
    listByToken(
      (Marker) =>
        aws.client(CloudFrontClient).send(new ListCachePoliciesCommand({ Type: "custom", MaxItems: 100, Marker })),
      (page) => page.CachePolicyList?.Items?.flatMap((item) => item.CachePolicy ?? []),
      (page) => page.CachePolicyList?.NextMarker,
    ),
  importId: (policy) => policy.Id,
  identify: (policy) => ({ exposes: { id: policy.Id } }),
  config: ({ CachePolicyConfig }): Draft<CloudfrontCachePolicyConfig, "aws_cloudfront_cache_policy"> => {
    const policy = need(CachePolicyConfig, "CachePolicyConfig");
    const key = policy.ParametersInCacheKeyAndForwardedToOrigin;
    return {
      name: policy.Name,
      comment: policy.Comment,
      minTtl: policy.MinTTL,
      defaultTtl: policy.DefaultTTL,
      maxTtl: policy.MaxTTL,
      parametersInCacheKeyAndForwardedToOrigin: {
        enableAcceptEncodingBrotli: key?.EnableAcceptEncodingBrotli || undefined,
        enableAcceptEncodingGzip: key?.EnableAcceptEncodingGzip || undefined,
        cookiesConfig: {
          cookieBehavior: key?.CookiesConfig?.CookieBehavior,
          cookies: { items: key?.CookiesConfig?.Cookies?.Items },
        },
        headersConfig: {
          headerBehavior: key?.HeadersConfig?.HeaderBehavior,
          headers: { items: key?.HeadersConfig?.Headers?.Items },
        },
        queryStringsConfig: {
          queryStringBehavior: key?.QueryStringsConfig?.QueryStringBehavior,
          queryStrings: { items: key?.QueryStringsConfig?.QueryStrings?.Items },
        },
      },
    };
  },
  terraformer: "cloudfront",
  // terraformer writes AWS's own policies too. The listing leaves them out, so they would seem to be gone.
  dropped: {
    reason: "AWS manages this policy",
    when: {
      field: "name",
      pattern: /^(Managed-(Amplify|Caching|Elemental-)|UseOriginCacheControlHeaders(-QueryStrings)?$)/,
    },
  },
  cloudFormation: "AWS::CloudFront::CachePolicy",
});
