import {
  CloudFrontClient,
  GetDistributionConfigCommand,
  ListTagsForResourceCommand,
  paginateListDistributions,
} from "@aws-sdk/client-cloudfront";
import { checked, defineGenerator, int, listAll, need, tagMap, unsupported, waive } from "../kit";
import { behaviorBlock, certificateBlock, originBlock, type DistributionDraft } from "./distribution-blocks";

const terraformSwitch = waive("it is a switch of Terraform's own");

export const distribution = defineGenerator({
  type: "aws_cloudfront_distribution",
  service: "cloudfront",
  scope: "global",
  permissions: ["cloudfront:GetDistributionConfig", "cloudfront:ListDistributions", "cloudfront:ListTagsForResource"],
  list: (aws) =>
    listAll(
      aws.client(CloudFrontClient),
      paginateListDistributions,
      { MaxItems: 100 },
      (page) => page.DistributionList?.Items,
    ),
  importId: (summary) => summary.Id,
  owner: (summary) =>
    summary.ConnectionMode === "tenant-only"
      ? unsupported("the provider cannot describe a multi-tenant distribution")
      : undefined,
  async read(summary, aws) {
    const cloudfront = aws.client(CloudFrontClient);
    const [{ DistributionConfig }, { Tags }] = await Promise.all([
      cloudfront.send(new GetDistributionConfigCommand({ Id: summary.Id })),
      cloudfront.send(new ListTagsForResourceCommand({ Resource: summary.ARN })),
    ]);
    return { summary, settings: need(DistributionConfig, "DistributionConfig"), tags: tagMap(Tags?.Items) };
  },
  identify: ({ summary, settings, tags }) => ({
    name:
      tags.Name ||
      settings.Aliases?.Items?.toSorted()[0] ||
      settings.Comment ||
      settings.DefaultCacheBehavior?.TargetOriginId,
    exposes: { id: summary.Id, arn: summary.ARN, domain_name: summary.DomainName },
  }),
  config: ({ settings, tags }): DistributionDraft => ({
    enabled: settings.Enabled,
    comment: settings.Comment,
    aliases: settings.Aliases?.Items,
    defaultRootObject: settings.DefaultRootObject,
    httpVersion: checked(settings.HttpVersion?.toLowerCase()),
    isIpv6Enabled: settings.IsIPV6Enabled || undefined,
    priceClass: checked(settings.PriceClass),
    webAclId: settings.WebACLId,
    anycastIpListId: settings.AnycastIpListId,
    staging: settings.Staging || undefined,
    continuousDeploymentPolicyId: settings.ContinuousDeploymentPolicyId,
    origin: settings.Origins?.Items?.map(originBlock),
    originGroup: settings.OriginGroups?.Items?.map((group) => ({
      originId: group.Id,
      failoverCriteria: { statusCodes: group.FailoverCriteria?.StatusCodes?.Items },
      member: group.Members?.Items?.map((member) => ({ originId: member.OriginId })),
    })),
    defaultCacheBehavior: behaviorBlock(need(settings.DefaultCacheBehavior, "DefaultCacheBehavior")),
    orderedCacheBehavior: settings.CacheBehaviors?.Items?.map((behavior) => ({
      pathPattern: behavior.PathPattern,
      ...behaviorBlock(behavior),
    })),
    customErrorResponse: settings.CustomErrorResponses?.Items?.map((response) => ({
      errorCode: response.ErrorCode,
      responseCode: int(response.ResponseCode),
      responsePagePath: response.ResponsePagePath,
      errorCachingMinTtl: response.ErrorCachingMinTTL,
    })),
    loggingConfig: {
      bucket: settings.Logging?.Enabled ? settings.Logging.Bucket : undefined,
      prefix: settings.Logging?.Enabled ? settings.Logging.Prefix : undefined,
      includeCookies: settings.Logging?.IncludeCookies || undefined,
    },
    restrictions: {
      geoRestriction: {
        restrictionType: settings.Restrictions?.GeoRestriction?.RestrictionType ?? "none",
        locations: settings.Restrictions?.GeoRestriction?.Items,
      },
    },
    viewerCertificate: certificateBlock(settings.ViewerCertificate),
    retainOnDelete: terraformSwitch,
    waitForDeployment: terraformSwitch,
    tags,
  }),
  links: {
    webAclId: ["aws_wafv2_web_acl", "aws_waf_web_acl"],
    "origin.originAccessControlId": "aws_cloudfront_origin_access_control",
    "viewerCertificate.acmCertificateArn": "aws_acm_certificate",
    ...behaviorLinks("defaultCacheBehavior"),
    ...behaviorLinks("orderedCacheBehavior"),
  },
  notes: ({ settings }) => [
    settings.Origins?.Items?.some((origin) => origin.CustomHeaders?.Items?.length) &&
      "It sends custom headers to an origin, which often hold a shared secret. Check them before you commit the code.",
    (settings.ViewerMtlsConfig ||
      settings.Origins?.Items?.some((origin) => origin.CustomOriginConfig?.OriginMtlsConfig)) &&
      "The provider cannot describe its mutual TLS settings, and a later change through Terraform would remove them.",
  ],
});

function behaviorLinks(block: string): Record<string, string> {
  return {
    [`${block}.cachePolicyId`]: "aws_cloudfront_cache_policy",
    [`${block}.originRequestPolicyId`]: "aws_cloudfront_origin_request_policy",
    [`${block}.responseHeadersPolicyId`]: "aws_cloudfront_response_headers_policy",
    [`${block}.lambdaFunctionAssociation.lambdaArn`]: "aws_lambda_function",
  };
}
