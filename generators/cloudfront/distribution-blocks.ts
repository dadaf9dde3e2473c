import type { DefaultCacheBehavior, Origin, ViewerCertificate } from "@aws-sdk/client-cloudfront";
import type { CloudfrontDistributionConfig } from "@cdktf/provider-aws/lib/cloudfront-distribution";
import { checked, later, type BlockOf, type Draft } from "../kit";

export type DistributionDraft = Draft<CloudfrontDistributionConfig, "aws_cloudfront_distribution">;

export function originBlock(origin: Origin): BlockOf<DistributionDraft["origin"]> {
  const { CustomOriginConfig: custom, VpcOriginConfig: vpc, OriginShield: shield } = origin;
  const identity = origin.S3OriginConfig?.OriginAccessIdentity;
  return {
    originId: origin.Id,
    domainName: origin.DomainName,
    originPath: origin.OriginPath,
    originAccessControlId: origin.OriginAccessControlId,
    connectionAttempts: origin.ConnectionAttempts,
    connectionTimeout: origin.ConnectionTimeout,
    responseCompletionTimeout: origin.ResponseCompletionTimeout || undefined,
    customHeader: origin.CustomHeaders?.Items?.map((header) => ({
      name: header.HeaderName,
      value: header.HeaderValue,
    })),
    s3OriginConfig: identity ? { originAccessIdentity: identity } : undefined,
    customOriginConfig: custom && {
      httpPort: custom.HTTPPort,
      httpsPort: custom.HTTPSPort,
      originProtocolPolicy: custom.OriginProtocolPolicy,
      originSslProtocols: custom.OriginSslProtocols?.Items?.map(checked),
      originReadTimeout: custom.OriginReadTimeout,
      originKeepaliveTimeout: custom.OriginKeepaliveTimeout,
      ipAddressType: custom.IpAddressType,
    },
    vpcOriginConfig: vpc && {
      vpcOriginId: vpc.VpcOriginId,
      originReadTimeout: vpc.OriginReadTimeout,
      originKeepaliveTimeout: vpc.OriginKeepaliveTimeout,
      ...later({ ownerAccountId: vpc.OwnerAccountId }),
    },
    originShield: shield?.Enabled ? { enabled: true, originShieldRegion: shield.OriginShieldRegion } : undefined,
  };
}

export function behaviorBlock(behavior: DefaultCacheBehavior): BlockOf<DistributionDraft["defaultCacheBehavior"]> {
  const forwarded = behavior.ForwardedValues;
  return {
    targetOriginId: behavior.TargetOriginId,
    viewerProtocolPolicy: behavior.ViewerProtocolPolicy,
    allowedMethods: behavior.AllowedMethods?.Items,
    cachedMethods: behavior.AllowedMethods?.CachedMethods?.Items,
    compress: behavior.Compress || undefined,
    cachePolicyId: behavior.CachePolicyId,
    originRequestPolicyId: behavior.OriginRequestPolicyId,
    responseHeadersPolicyId: behavior.ResponseHeadersPolicyId,
    minTtl: behavior.MinTTL || undefined,
    defaultTtl: behavior.CachePolicyId ? undefined : behavior.DefaultTTL,
    maxTtl: behavior.CachePolicyId ? undefined : behavior.MaxTTL,
    forwardedValues: forwarded && {
      queryString: forwarded.QueryString,
      queryStringCacheKeys: forwarded.QueryStringCacheKeys?.Items,
      headers: forwarded.Headers?.Items,
      cookies: { forward: forwarded.Cookies?.Forward, whitelistedNames: forwarded.Cookies?.WhitelistedNames?.Items },
    },
    functionAssociation: behavior.FunctionAssociations?.Items?.map((item) => ({
      eventType: item.EventType,
      functionArn: item.FunctionARN,
    })),
    lambdaFunctionAssociation: behavior.LambdaFunctionAssociations?.Items?.map((item) => ({
      eventType: item.EventType,
      lambdaArn: item.LambdaFunctionARN,
      includeBody: item.IncludeBody || undefined,
    })),
    trustedKeyGroups: behavior.TrustedKeyGroups?.Items,
    trustedSigners: behavior.TrustedSigners?.Items,
    fieldLevelEncryptionId: behavior.FieldLevelEncryptionId,
    realtimeLogConfigArn: behavior.RealtimeLogConfigArn,
    smoothStreaming: behavior.SmoothStreaming || undefined,
    grpcConfig: { enabled: behavior.GrpcConfig?.Enabled || undefined },
  };
}

export function certificateBlock(certificate: ViewerCertificate = {}): BlockOf<DistributionDraft["viewerCertificate"]> {
  const isOwn = certificate.ACMCertificateArn ?? certificate.IAMCertificateId;
  return {
    cloudfrontDefaultCertificate: certificate.CloudFrontDefaultCertificate || undefined,
    acmCertificateArn: certificate.ACMCertificateArn,
    iamCertificateId: certificate.IAMCertificateId,
    // AWS reports a method for its own certificate too, which the provider does not store.
    sslSupportMethod: isOwn ? certificate.SSLSupportMethod : undefined,
    minimumProtocolVersion: checked(certificate.MinimumProtocolVersion),
  };
}
