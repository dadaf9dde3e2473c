import {
  CloudFrontClient,
  GetDistributionConfigCommand,
  ListTagsForResourceCommand,
  paginateListDistributions,
  type DefaultCacheBehavior,
  type DistributionConfig,
} from "@aws-sdk/client-cloudfront";
import {
  checked,
  defineGenerator,
  int,
  later,
  leftToOthers,
  listAll,
  MOVED_BY_DEPLOYMENTS,
  need,
  tagMap,
  unsupported,
  updateWouldDrop,
  waive,
  type Aws,
  type HasArgument,
  type Verdict,
} from "../kit";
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
  owner: async (summary, aws, has) =>
    summary.ConnectionMode === "tenant-only"
      ? unsupported("the provider cannot describe a multi-tenant distribution")
      : undescribedSettings(await settingsOf(aws, summary.Id), aws.account, has),
  async read(summary, aws) {
    const [settings, { Tags }] = await Promise.all([
      settingsOf(aws, summary.Id),
      aws.client(CloudFrontClient).send(new ListTagsForResourceCommand({ Resource: summary.ARN })),
    ]);
    return { summary, settings, tags: tagMap(Tags?.Items) };
  },
  identify: ({ summary, settings, tags }, { partition }) => ({
    name:
      tags.Name ||
      settings.Aliases?.Items?.toSorted()[0] ||
      settings.Comment ||
      settings.DefaultCacheBehavior?.TargetOriginId,
    exposes: {
      id: summary.Id,
      arn: summary.ARN,
      domain_name: summary.DomainName,
      hosted_zone_id: partition === "aws-cn" ? "Z3RFFRIM2A3IF5" : "Z2FDTNDATAQYW2",
    },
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
    ...later({
      viewerMtlsConfig: viewerMtls(settings),
      connectionFunctionAssociation: { id: settings.ConnectionFunctionAssociation?.Id },
      cacheTagConfig: { headerName: settings.CacheTagConfig?.HeaderName },
    }),
    retainOnDelete: terraformSwitch,
    waitForDeployment: terraformSwitch,
    tags,
  }),
  links: {
    webAclId: ["aws_wafv2_web_acl", "aws_waf_web_acl"],
    "origin.originAccessControlId": "aws_cloudfront_origin_access_control",
    "origin.s3OriginConfig.originAccessIdentity": "aws_cloudfront_origin_access_identity",
    "origin.vpcOriginConfig.vpcOriginId": "aws_cloudfront_vpc_origin",
    continuousDeploymentPolicyId: "aws_cloudfront_continuous_deployment_policy",
    "viewerCertificate.acmCertificateArn": "aws_acm_certificate",
    ...behaviorLinks("defaultCacheBehavior"),
    ...behaviorLinks("orderedCacheBehavior"),
  },
  ignore: ({ settings }) => ({
    "default_cache_behavior[0].lambda_function_association": ifEdgeFunctions(settings.DefaultCacheBehavior),
    ...Object.fromEntries(
      (settings.CacheBehaviors?.Items ?? []).map((behavior, n) => [
        `ordered_cache_behavior[${n}].lambda_function_association`,
        ifEdgeFunctions(behavior),
      ]),
    ),
    web_acl_id: settings.WebACLId?.includes("/FMManagedWebACL") ? leftToOthers("Firewall Manager moves it") : undefined,
  }),
  crashesWithout: [
    "settings.Origins",
    "settings.OriginGroups",
    "settings.OriginGroups.Items.FailoverCriteria.StatusCodes",
    ...["DefaultCacheBehavior", "CacheBehaviors.Items"].flatMap((behavior) =>
      [
        "AllowedMethods",
        "TrustedSigners",
        "TrustedKeyGroups",
        "LambdaFunctionAssociations",
        "FunctionAssociations",
      ].map((field) => `settings.${behavior}.${field}`),
    ),
  ],
  notes: ({ settings }) => [
    settings.Origins?.Items?.some((origin) => origin.CustomHeaders?.Items?.length) &&
      "It sends custom headers to an origin, which often hold a shared secret. Check them before you commit the code.",
  ],
  arn: { kind: "cloudfront:distribution", id: "{rest}" },
  terraformer: "cloudfront",
  cloudFormation: "AWS::CloudFront::Distribution",
});

async function settingsOf(aws: Aws, Id: string | undefined): Promise<DistributionConfig> {
  const reply = await aws.client(CloudFrontClient).send(new GetDistributionConfigCommand({ Id }));
  return need(reply.DistributionConfig, "DistributionConfig");
}

function viewerMtls({ ViewerMtlsConfig: { Mode, TrustStoreConfig: store } = {} }: DistributionConfig): object {
  return {
    mode: Mode,
    trustStoreConfig: store && {
      trustStoreId: store.TrustStoreId,
      advertiseTrustStoreCaNames: store.AdvertiseTrustStoreCaNames,
      ignoreCertificateExpiry: store.IgnoreCertificateExpiry,
    },
  };
}

function undescribedSettings(settings: DistributionConfig, account: string, has: HasArgument): Verdict | undefined {
  const origins = settings.Origins?.Items ?? [];
  return updateWouldDrop({
    "mutual TLS with viewers":
      !has("viewer_mtls_config") && (settings.ViewerMtlsConfig?.Mode ?? settings.ViewerMtlsConfig?.TrustStoreConfig),
    "mutual TLS with an origin": origins.some(
      (origin) => origin.CustomOriginConfig?.OriginMtlsConfig?.ClientCertificateArn,
    ),
    "connection function": !has("connection_function_association") && settings.ConnectionFunctionAssociation?.Id,
    "cache tags": !has("cache_tag_config") && settings.CacheTagConfig?.HeaderName,
    "HTTP/2 to an origin": origins.some(
      (origin) => (origin.CustomOriginConfig ?? origin.VpcOriginConfig)?.OriginHttpVersion === "http2",
    ),
    "read timeout of an S3 origin": origins.some((origin) => (origin.S3OriginConfig?.OriginReadTimeout ?? 30) !== 30),
    "VPC origin in another account":
      !has("origin.vpc_origin_config.owner_account_id") &&
      origins.some((origin) => (origin.VpcOriginConfig?.OwnerAccountId ?? account) !== account),
    "choice of origin by media quality": settings.OriginGroups?.Items?.some(
      (group) => group.SelectionCriteria === "media-quality-based",
    ),
  });
}

/** Lambda@Edge takes only a numbered version, so each release of a function changes the distribution. */
function ifEdgeFunctions(behavior: DefaultCacheBehavior | undefined): string | undefined {
  return behavior?.LambdaFunctionAssociations?.Items?.length ? MOVED_BY_DEPLOYMENTS : undefined;
}

function behaviorLinks(block: string): Record<string, string> {
  return {
    [`${block}.cachePolicyId`]: "aws_cloudfront_cache_policy",
    [`${block}.originRequestPolicyId`]: "aws_cloudfront_origin_request_policy",
    [`${block}.responseHeadersPolicyId`]: "aws_cloudfront_response_headers_policy",
    [`${block}.trustedKeyGroups`]: "aws_cloudfront_key_group",
    [`${block}.fieldLevelEncryptionId`]: "aws_cloudfront_field_level_encryption_config",
    [`${block}.lambdaFunctionAssociation.lambdaArn`]: "aws_lambda_function",
  };
}
