import { ACM } from "@aws-sdk/client-acm";
import { type AllowedMethods, CloudFront } from "@aws-sdk/client-cloudfront";
import { EC2 } from "@aws-sdk/client-ec2";
import { type HealthCheckConfig, type ResourceRecordSet, Route53, type RRType } from "@aws-sdk/client-route-53";
import type { Account } from "../rig";

/** CloudFront's own zone, which every alias to a distribution names. */
const CLOUDFRONT_ZONE = "Z2FDTNDATAQYW2";
const CACHING_DISABLED = "4135ea2d-6df8-44a3-9df3-4b5a84be39ad";

/** CloudFront's spelling of a list. */
export const items = <const Item>(...Items: Item[]) => ({ Quantity: Items.length, Items });

export const record = (Name: string, Type: RRType, ...values: string[]): ResourceRecordSet => ({
  Name,
  Type,
  TTL: 300,
  ResourceRecords: values.map((Value) => ({ Value })),
});

export async function addRecords(account: Account, HostedZoneId: string, records: ResourceRecordSet[]) {
  const Changes = records.map((ResourceRecordSet) => ({ Action: "CREATE" as const, ResourceRecordSet }));
  await account.client(Route53).changeResourceRecordSets({ HostedZoneId, ChangeBatch: { Changes } });
}

/** What shoppers reach first: the shop's domain, its certificates and the distribution before the storefront. */
export async function seed(account: Account) {
  const acm = account.client(ACM);
  const storefront = await acm.requestCertificate({
    DomainName: "shop.example",
    SubjectAlternativeNames: ["shop.example", "*.shop.example"],
    ValidationMethod: "DNS",
    Tags: [{ Key: "Team", Value: "storefront" }],
  });
  const api = await acm.requestCertificate({
    DomainName: "api.shop.example",
    ValidationMethod: "DNS",
    KeyAlgorithm: "EC_prime256v1",
  });
  const certificateArn = storefront.CertificateArn!;
  const delivery = await seedDelivery(account, certificateArn);
  return {
    certificateArn,
    ecCertificateArn: api.CertificateArn!,
    ...delivery,
    ...(await seedNames(account, delivery.domainName)),
  };
}

async function seedDelivery(account: Account, certificateArn: string) {
  const cloudfront = account.client(CloudFront);
  const { OriginAccessControl } = await cloudfront.createOriginAccessControl({
    OriginAccessControlConfig: {
      Name: "storefront-assets",
      Description: "Signs requests to the assets bucket",
      OriginAccessControlOriginType: "s3",
      SigningBehavior: "always",
      SigningProtocol: "sigv4",
    },
  });
  const { CachePolicy } = await cloudfront.createCachePolicy({
    CachePolicyConfig: {
      Name: "product-pages",
      Comment: "Varies by currency",
      MinTTL: 0,
      DefaultTTL: 300,
      MaxTTL: 3600,
      ParametersInCacheKeyAndForwardedToOrigin: {
        EnableAcceptEncodingGzip: true,
        EnableAcceptEncodingBrotli: true,
        CookiesConfig: { CookieBehavior: "whitelist", Cookies: items("currency") },
        HeadersConfig: { HeaderBehavior: "none" },
        QueryStringsConfig: { QueryStringBehavior: "allExcept", QueryStrings: items("utm_source", "utm_medium") },
      },
    },
  });
  const { OriginRequestPolicy } = await cloudfront.createOriginRequestPolicy({
    OriginRequestPolicyConfig: {
      Name: "checkout",
      CookiesConfig: { CookieBehavior: "all" },
      HeadersConfig: { HeaderBehavior: "whitelist", Headers: items("CloudFront-Viewer-Country") },
      QueryStringsConfig: { QueryStringBehavior: "all" },
    },
  });
  const { ResponseHeadersPolicy } = await cloudfront.createResponseHeadersPolicy({
    ResponseHeadersPolicyConfig: {
      Name: "storefront-headers",
      CorsConfig: {
        AccessControlAllowCredentials: false,
        AccessControlAllowHeaders: items("Content-Type"),
        AccessControlAllowMethods: items("GET", "HEAD"),
        AccessControlAllowOrigins: items("https://shop.example"),
        AccessControlMaxAgeSec: 600,
        OriginOverride: true,
      },
      SecurityHeadersConfig: {
        ContentTypeOptions: { Override: false },
        FrameOptions: { FrameOption: "DENY", Override: true },
        StrictTransportSecurity: { AccessControlMaxAgeSec: 31536000, IncludeSubdomains: true, Override: true },
      },
      CustomHeadersConfig: items({ Header: "Permissions-Policy", Value: "camera=()", Override: false }),
      RemoveHeadersConfig: items({ Header: "Server" }),
    },
  });

  const server = (Id: string) => ({
    Id,
    DomainName: `${Id}.shop.example`,
    CustomOriginConfig: {
      HTTPPort: 80,
      HTTPSPort: 443,
      OriginProtocolPolicy: "https-only" as const,
      OriginSslProtocols: items("TLSv1.2"),
    },
  });
  const anyMethod: AllowedMethods = items("GET", "HEAD", "OPTIONS", "PUT", "POST", "PATCH", "DELETE");
  const { Distribution } = await cloudfront.createDistributionWithTags({
    DistributionConfigWithTags: {
      Tags: { Items: [{ Key: "Name", Value: "storefront" }] },
      DistributionConfig: {
        CallerReference: "storefront",
        Comment: "The storefront",
        Enabled: true,
        Aliases: items("shop.example", "www.shop.example"),
        HttpVersion: "http2and3",
        PriceClass: "PriceClass_100",
        Origins: items(
          { ...server("origin"), OriginShield: { Enabled: true, OriginShieldRegion: "us-east-1" } },
          {
            ...server("standby"),
            ConnectionAttempts: 1,
            CustomHeaders: items({ HeaderName: "X-Mode", HeaderValue: "standby" }),
          },
          {
            Id: "assets",
            DomainName: `shop-assets-${account.id}.s3.us-east-1.amazonaws.com`,
            OriginPath: "/current",
            OriginAccessControlId: OriginAccessControl!.Id,
            S3OriginConfig: { OriginAccessIdentity: "" },
          },
        ),
        OriginGroups: items({
          Id: "pages",
          FailoverCriteria: { StatusCodes: items(502, 503) },
          Members: items({ OriginId: "origin" }, { OriginId: "standby" }),
        }),
        DefaultCacheBehavior: {
          TargetOriginId: "pages",
          ViewerProtocolPolicy: "redirect-to-https",
          Compress: true,
          CachePolicyId: CachePolicy!.Id,
          ResponseHeadersPolicyId: ResponseHeadersPolicy!.Id,
        },
        CacheBehaviors: items(
          {
            PathPattern: "/checkout/*",
            TargetOriginId: "origin",
            ViewerProtocolPolicy: "https-only",
            AllowedMethods: anyMethod,
            CachePolicyId: CACHING_DISABLED,
            OriginRequestPolicyId: OriginRequestPolicy!.Id,
          },
          {
            PathPattern: "/assets/*",
            TargetOriginId: "assets",
            ViewerProtocolPolicy: "redirect-to-https",
            CachePolicyId: CachePolicy!.Id,
          },
        ),
        CustomErrorResponses: items(
          { ErrorCode: 404, ResponseCode: "404", ResponsePagePath: "/assets/404.html", ErrorCachingMinTTL: 60 },
          { ErrorCode: 503, ResponseCode: "", ResponsePagePath: "", ErrorCachingMinTTL: 0 },
        ),
        ViewerCertificate: {
          CloudFrontDefaultCertificate: false,
          ACMCertificateArn: certificateArn,
          SSLSupportMethod: "sni-only",
          MinimumProtocolVersion: "TLSv1.2_2021",
        },
      },
    },
  });
  return {
    distributionId: Distribution!.Id!,
    domainName: Distribution!.DomainName!,
    accessControlId: OriginAccessControl!.Id!,
    cachePolicyId: CachePolicy!.Id!,
    requestPolicyId: OriginRequestPolicy!.Id!,
    headersPolicyId: ResponseHeadersPolicy!.Id!,
  };
}

async function seedNames(account: Account, distributionDomain: string) {
  const route53 = account.client(Route53);
  const idOf = ({ HostedZone }: { HostedZone?: { Id?: string } }) => HostedZone!.Id!.split("/").at(-1)!;

  async function healthCheck(name: string, HealthCheckConfig: HealthCheckConfig) {
    const { HealthCheck } = await route53.createHealthCheck({ CallerReference: name, HealthCheckConfig });
    await route53.changeTagsForResource({
      ResourceType: "healthcheck",
      ResourceId: HealthCheck!.Id,
      AddTags: [{ Key: "Name", Value: name }],
    });
    return HealthCheck!.Id!;
  }

  const checkId = await healthCheck("origin", {
    Type: "HTTPS_STR_MATCH",
    FullyQualifiedDomainName: "origin.shop.example",
    ResourcePath: "/health",
    SearchString: "ok",
    RequestInterval: 10,
    Regions: ["us-east-1", "us-west-2", "eu-west-1"],
  });
  const overallCheckId = await healthCheck("storefront", {
    Type: "CALCULATED",
    ChildHealthChecks: [checkId],
    HealthThreshold: 1,
  });

  const zoneId = idOf(await route53.createHostedZone({ Name: "shop.example", CallerReference: "shop.example" }));
  await route53.changeTagsForResource({
    ResourceType: "hostedzone",
    ResourceId: zoneId,
    AddTags: [{ Key: "Team", Value: "storefront" }],
  });
  const AliasTarget = { DNSName: distributionDomain, HostedZoneId: CLOUDFRONT_ZONE, EvaluateTargetHealth: false };
  await addRecords(account, zoneId, [
    { Name: "shop.example", Type: "A", AliasTarget },
    {
      Name: "www.shop.example",
      Type: "A",
      AliasTarget: { ...AliasTarget, DNSName: "shop.example", HostedZoneId: zoneId },
    },
    record("shop.example", "MX", "10 mail.shop.example", "20 backup.shop.example"),
    record("shop.example", "TXT", '"v=spf1 include:amazonses.com -all"'),
    record("*.preview.shop.example", "CNAME", "origin.shop.example"),
    record("staging.shop.example", "NS", "ns-1.example.net.", "ns-2.example.org."),
    {
      ...record("origin.shop.example", "A", "192.0.2.10"),
      SetIdentifier: "primary",
      Failover: "PRIMARY",
      HealthCheckId: checkId,
    },
    { ...record("origin.shop.example", "A", "192.0.2.11"), SetIdentifier: "secondary", Failover: "SECONDARY" },
    record("search.shop.example", "A", "192.0.2.30"),
    record("a-search.shop.example", "TXT", '"heritage=external-dns,external-dns/owner=shop"'),
  ]);

  const { Vpc } = await account.client(EC2).createVpc({
    CidrBlock: "10.61.0.0/16",
    TagSpecifications: [{ ResourceType: "vpc", Tags: [{ Key: "Name", Value: "back-office" }] }],
  });
  const privateZoneId = idOf(
    await route53.createHostedZone({
      Name: "shop.internal",
      CallerReference: "shop.internal",
      HostedZoneConfig: { Comment: "Names inside the back office", PrivateZone: true },
      VPC: { VPCId: Vpc!.VpcId, VPCRegion: "us-east-1" },
    }),
  );
  await addRecords(account, privateZoneId, [record("erp.shop.internal", "A", "10.61.0.10")]);
  return { zoneId, privateZoneId, vpcId: Vpc!.VpcId!, checkId, overallCheckId };
}
