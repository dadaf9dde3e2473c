import * as stock from "@cdktf/provider-aws/lib/lb-listener";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  alpnPolicy: "HTTP1Only" | "HTTP2Only" | "HTTP2Optional" | "HTTP2Preferred" | "None";
  protocol: "HTTP" | "HTTPS" | "TCP" | "TLS" | "UDP" | "TCP_UDP" | "GENEVE" | "QUIC" | "TCP_QUIC";
  defaultAction: {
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
  mutualAuthentication: {
    advertiseTrustStoreCaNames: "on" | "off";
    mode: "off" | "verify" | "passthrough";
  };
}

type Config = Narrowed<stock.LbListenerConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => LbListener;

export type { Config as LbListenerConfig };
export type LbListener = stock.LbListener;
export const LbListener: Constructor = stock.LbListener;
