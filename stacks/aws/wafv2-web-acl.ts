import * as stock from "@cdktf/provider-aws/lib/wafv2-web-acl";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  scope: "CLOUDFRONT" | "REGIONAL";
  associationConfig: {
    requestBody: {
      apiGateway: {
        defaultSizeInspectionLimit: "KB_16" | "KB_32" | "KB_48" | "KB_64";
      };
      appRunnerService: {
        defaultSizeInspectionLimit: "KB_16" | "KB_32" | "KB_48" | "KB_64";
      };
      cloudfront: {
        defaultSizeInspectionLimit: "KB_16" | "KB_32" | "KB_48" | "KB_64";
      };
      cognitoUserPool: {
        defaultSizeInspectionLimit: "KB_16" | "KB_32" | "KB_48" | "KB_64";
      };
      verifiedAccessInstance: {
        defaultSizeInspectionLimit: "KB_16" | "KB_32" | "KB_48" | "KB_64";
      };
    };
  };
  customResponseBody: {
    contentType: "TEXT_PLAIN" | "TEXT_HTML" | "APPLICATION_JSON";
  };
  dataProtectionConfig: {
    dataProtection: {
      action: "SUBSTITUTION" | "HASH";
      field: {
        fieldType: "SINGLE_HEADER" | "SINGLE_COOKIE" | "SINGLE_QUERY_ARGUMENT" | "QUERY_STRING" | "BODY";
      };
    };
  };
}

type Config = Narrowed<stock.Wafv2WebAclConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => Wafv2WebAcl;

export type { Config as Wafv2WebAclConfig };
export type Wafv2WebAcl = stock.Wafv2WebAcl;
export const Wafv2WebAcl: Constructor = stock.Wafv2WebAcl;
