import * as stock from "@cdktf/provider-aws/lib/lb-listener-rule";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  action: {
    type: "forward" | "authenticate-oidc" | "authenticate-cognito" | "redirect" | "fixed-response" | "jwt-validation";
    authenticateCognito: {
      onUnauthenticatedRequest: "deny" | "allow" | "authenticate";
    };
    authenticateOidc: {
      onUnauthenticatedRequest: "deny" | "allow" | "authenticate";
    };
    fixedResponse: {
      contentType: "text/plain" | "text/css" | "text/html" | "application/javascript" | "application/json";
    };
    jwtValidation: {
      additionalClaim: {
        format: "single-string" | "string-array" | "space-separated-values";
      };
    };
    redirect: {
      protocol: "#{protocol}" | "HTTP" | "HTTPS";
      statusCode: "HTTP_301" | "HTTP_302";
    };
  };
  transform: {
    type: "host-header-rewrite" | "url-rewrite";
  };
}

type Config = Narrowed<stock.LbListenerRuleConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => LbListenerRule;

export type { Config as LbListenerRuleConfig };
export type LbListenerRule = stock.LbListenerRule;
export const LbListenerRule: Constructor = stock.LbListenerRule;
