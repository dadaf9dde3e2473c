import * as stock from "@cdktf/provider-aws/lib/cloudfront-distribution";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  httpVersion: "http1.1" | "http2" | "http3" | "http2and3";
  priceClass: "PriceClass_100" | "PriceClass_200" | "PriceClass_All" | "None";
  defaultCacheBehavior: {
    viewerProtocolPolicy: "allow-all" | "https-only" | "redirect-to-https";
    forwardedValues: {
      cookies: {
        forward: "none" | "whitelist" | "all";
      };
    };
    functionAssociation: {
      eventType: "viewer-request" | "viewer-response" | "origin-request" | "origin-response";
    };
    lambdaFunctionAssociation: {
      eventType: "viewer-request" | "viewer-response" | "origin-request" | "origin-response";
    };
  };
  orderedCacheBehavior: {
    viewerProtocolPolicy: "allow-all" | "https-only" | "redirect-to-https";
    forwardedValues: {
      cookies: {
        forward: "none" | "whitelist" | "all";
      };
    };
    functionAssociation: {
      eventType: "viewer-request" | "viewer-response" | "origin-request" | "origin-response";
    };
    lambdaFunctionAssociation: {
      eventType: "viewer-request" | "viewer-response" | "origin-request" | "origin-response";
    };
  };
  origin: {
    customOriginConfig: {
      ipAddressType: "ipv4" | "ipv6" | "dualstack";
      originProtocolPolicy: "http-only" | "match-viewer" | "https-only";
      originSslProtocols: "SSLv3" | "TLSv1" | "TLSv1.1" | "TLSv1.2";
    };
  };
  restrictions: {
    geoRestriction: {
      restrictionType: "blacklist" | "whitelist" | "none";
    };
  };
  viewerCertificate: {
    minimumProtocolVersion:
      | "SSLv3"
      | "TLSv1"
      | "TLSv1_2016"
      | "TLSv1.1_2016"
      | "TLSv1.2_2018"
      | "TLSv1.2_2019"
      | "TLSv1.2_2021"
      | "TLSv1.3_2025"
      | "TLSv1.2_2025";
    sslSupportMethod: "sni-only" | "vip" | "static-ip";
  };
}

type Config = Narrowed<stock.CloudfrontDistributionConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => CloudfrontDistribution;

export type { Config as CloudfrontDistributionConfig };
export type CloudfrontDistribution = stock.CloudfrontDistribution;
export const CloudfrontDistribution: Constructor = stock.CloudfrontDistribution;
