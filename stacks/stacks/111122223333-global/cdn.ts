import type { Construct } from "constructs";
import { CloudfrontCachePolicy } from "../../aws/cloudfront-cache-policy";
import { CloudfrontDistribution } from "../../aws/cloudfront-distribution";
import { CloudfrontOriginAccessControl } from "../../aws/cloudfront-origin-access-control";
import { CloudfrontOriginRequestPolicy } from "../../aws/cloudfront-origin-request-policy";
import { CloudfrontResponseHeadersPolicy } from "../../aws/cloudfront-response-headers-policy";
import { AwsStack } from "../../lib/aws-stack";

export function addCdn(scope: Construct) {
  const { account } = AwsStack.of(scope);

  const productPages = new CloudfrontCachePolicy(scope, "product_pages", {
    name: "product-pages",
    comment: "Varies by currency",
    defaultTtl: 300,
    maxTtl: 3600,
    parametersInCacheKeyAndForwardedToOrigin: {
      enableAcceptEncodingBrotli: true,
      enableAcceptEncodingGzip: true,
      cookiesConfig: { cookieBehavior: "whitelist", cookies: { items: ["currency"] } },
      headersConfig: { headerBehavior: "none" },
      queryStringsConfig: { queryStringBehavior: "allExcept", queryStrings: { items: ["utm_medium", "utm_source"] } },
    },
  });

  const storefrontAssets = new CloudfrontOriginAccessControl(scope, "storefront_assets", {
    name: "storefront-assets",
    description: "Signs requests to the assets bucket",
    originAccessControlOriginType: "s3",
    signingBehavior: "always",
    signingProtocol: "sigv4",
  });

  const storefrontHeaders = new CloudfrontResponseHeadersPolicy(scope, "storefront_headers", {
    name: "storefront-headers",
    corsConfig: {
      accessControlAllowCredentials: false,
      accessControlAllowHeaders: { items: ["Content-Type"] },
      accessControlAllowMethods: { items: ["GET", "HEAD"] },
      accessControlAllowOrigins: { items: ["https://shop.example"] },
      accessControlMaxAgeSec: 600,
      originOverride: true,
    },
    customHeadersConfig: { items: [{ header: "Permissions-Policy", value: "camera=()", override: false }] },
    removeHeadersConfig: { items: [{ header: "Server" }] },
    securityHeadersConfig: {
      contentTypeOptions: { override: false },
      frameOptions: { frameOption: "DENY", override: true },
      strictTransportSecurity: { accessControlMaxAgeSec: 31536000, includeSubdomains: true, override: true },
    },
  });

  const checkoutPolicy = new CloudfrontOriginRequestPolicy(scope, "checkout_policy", {
    name: "checkout",
    cookiesConfig: { cookieBehavior: "all" },
    headersConfig: { headerBehavior: "whitelist", headers: { items: ["CloudFront-Viewer-Country"] } },
    queryStringsConfig: { queryStringBehavior: "all" },
  });

  const storefrontDistribution = new CloudfrontDistribution(scope, "storefront_distribution", {
    enabled: true,
    comment: "The storefront",
    aliases: ["shop.example", "www.shop.example"],
    httpVersion: "http2and3",
    isIpv6Enabled: true,
    priceClass: "PriceClass_100",
    origin: [
      {
        originId: "assets",
        domainName: `shop-assets-${account}.s3.us-east-1.amazonaws.com`,
        originPath: "/current",
        originAccessControlId: storefrontAssets.id,
      },
      {
        originId: "origin",
        domainName: "origin.shop.example",
        customOriginConfig: {
          httpPort: 80,
          httpsPort: 443,
          originProtocolPolicy: "https-only",
          originSslProtocols: ["TLSv1.2"],
        },
        originShield: { enabled: true, originShieldRegion: "us-east-1" },
      },
      {
        originId: "standby",
        domainName: "standby.shop.example",
        connectionAttempts: 1,
        customHeader: [{ name: "X-Mode", value: "standby" }],
        customOriginConfig: {
          httpPort: 80,
          httpsPort: 443,
          originProtocolPolicy: "https-only",
          originSslProtocols: ["TLSv1.2"],
        },
      },
    ],
    originGroup: [
      {
        originId: "pages",
        failoverCriteria: { statusCodes: [502, 503] },
        member: [{ originId: "origin" }, { originId: "standby" }],
      },
    ],
    defaultCacheBehavior: {
      targetOriginId: "pages",
      viewerProtocolPolicy: "redirect-to-https",
      allowedMethods: ["GET", "HEAD"],
      cachedMethods: ["GET", "HEAD"],
      compress: true,
      cachePolicyId: productPages.id,
      responseHeadersPolicyId: storefrontHeaders.id,
    },
    orderedCacheBehavior: [
      {
        pathPattern: "/checkout/*",
        targetOriginId: "origin",
        viewerProtocolPolicy: "https-only",
        allowedMethods: ["DELETE", "GET", "HEAD", "OPTIONS", "PATCH", "POST", "PUT"],
        cachedMethods: ["GET", "HEAD"],
        cachePolicyId: "4135ea2d-6df8-44a3-9df3-4b5a84be39ad",
        originRequestPolicyId: checkoutPolicy.id,
      },
      {
        pathPattern: "/assets/*",
        targetOriginId: "assets",
        viewerProtocolPolicy: "redirect-to-https",
        allowedMethods: ["GET", "HEAD"],
        cachedMethods: ["GET", "HEAD"],
        cachePolicyId: productPages.id,
      },
    ],
    customErrorResponse: [
      {
        errorCode: 404,
        responseCode: 404,
        responsePagePath: "/assets/404.html",
        errorCachingMinTtl: 60,
      },
      { errorCode: 503 },
    ],
    restrictions: { geoRestriction: { restrictionType: "none" } },
    viewerCertificate: {
      acmCertificateArn: `arn:aws:acm:us-east-1:${account}:certificate/4dd36375-e2af-4ce7-9e6a-959fa6e21b3f`,
      sslSupportMethod: "sni-only",
      minimumProtocolVersion: "TLSv1.2_2021",
    },
    tags: { Name: "storefront" },
  });

  return { storefrontDistribution };
}

export type Cdn = ReturnType<typeof addCdn>;
