import { CloudFrontClient, ListResponseHeadersPoliciesCommand } from "@aws-sdk/client-cloudfront";
import type { CloudfrontResponseHeadersPolicyConfig } from "@cdktf/provider-aws/lib/cloudfront-response-headers-policy";
import { defineGenerator, listByToken, need, type Draft } from "../kit";

export const responseHeadersPolicy = defineGenerator({
  type: "aws_cloudfront_response_headers_policy",
  service: "cloudfront",
  scope: "global",
  permissions: ["cloudfront:ListResponseHeadersPolicies"],
  list: (aws) =>
    listByToken(
      (Marker) =>
        aws
          .client(CloudFrontClient)
          .send(new ListResponseHeadersPoliciesCommand({ Type: "custom", MaxItems: 100, Marker })),
      (page) => page.ResponseHeadersPolicyList?.Items?.flatMap((item) => item.ResponseHeadersPolicy ?? []),
      (page) => page.ResponseHeadersPolicyList?.NextMarker,
    ),
  importId: (policy) => policy.Id,
  identify: (policy) => ({ exposes: { id: policy.Id } }),
  config: ({
    ResponseHeadersPolicyConfig,
  }): Draft<CloudfrontResponseHeadersPolicyConfig, "aws_cloudfront_response_headers_policy"> => {
    const policy = need(ResponseHeadersPolicyConfig, "ResponseHeadersPolicyConfig");
    const { CorsConfig: cors, SecurityHeadersConfig: security, ServerTimingHeadersConfig: timing } = policy;
    const { ContentSecurityPolicy: csp, StrictTransportSecurity: hsts, XSSProtection: xss } = security ?? {};
    return {
      name: policy.Name,
      comment: policy.Comment,
      corsConfig: cors && {
        accessControlAllowCredentials: cors.AccessControlAllowCredentials,
        accessControlAllowHeaders: { items: cors.AccessControlAllowHeaders?.Items },
        accessControlAllowMethods: { items: cors.AccessControlAllowMethods?.Items },
        accessControlAllowOrigins: { items: cors.AccessControlAllowOrigins?.Items },
        accessControlExposeHeaders: { items: cors.AccessControlExposeHeaders?.Items },
        accessControlMaxAgeSec: cors.AccessControlMaxAgeSec,
        originOverride: cors.OriginOverride,
      },
      customHeadersConfig: {
        items: policy.CustomHeadersConfig?.Items?.map((item) => ({
          header: item.Header,
          value: item.Value,
          override: item.Override,
        })),
      },
      removeHeadersConfig: { items: policy.RemoveHeadersConfig?.Items?.map((item) => ({ header: item.Header })) },
      // AWS returns an empty element for each header that is not set, so a block is written only if it has a value.
      securityHeadersConfig: {
        contentSecurityPolicy: { contentSecurityPolicy: csp?.ContentSecurityPolicy, override: csp?.Override },
        contentTypeOptions: { override: security?.ContentTypeOptions?.Override },
        frameOptions: { frameOption: security?.FrameOptions?.FrameOption, override: security?.FrameOptions?.Override },
        referrerPolicy: {
          referrerPolicy: security?.ReferrerPolicy?.ReferrerPolicy,
          override: security?.ReferrerPolicy?.Override,
        },
        strictTransportSecurity: {
          accessControlMaxAgeSec: hsts?.AccessControlMaxAgeSec,
          includeSubdomains: hsts?.IncludeSubdomains || undefined,
          preload: hsts?.Preload || undefined,
          override: hsts?.Override,
        },
        xssProtection: {
          protection: xss?.Protection,
          modeBlock: xss?.ModeBlock || undefined,
          reportUri: xss?.ReportUri,
          override: xss?.Override,
        },
      },
      serverTimingHeadersConfig: timing && { enabled: timing.Enabled, samplingRate: timing.SamplingRate ?? 0 },
    };
  },
  cloudFormation: "AWS::CloudFront::ResponseHeadersPolicy",
});
