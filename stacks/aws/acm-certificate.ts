import * as stock from "@cdktf/provider-aws/lib/acm-certificate";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  keyAlgorithm: "RSA_1024" | "RSA_2048" | "RSA_3072" | "RSA_4096" | "EC_prime256v1" | "EC_secp384r1" | "EC_secp521r1";
  validationMethod: "EMAIL" | "DNS" | "HTTP";
  options: {
    certificateTransparencyLoggingPreference: "ENABLED" | "DISABLED";
    export: "ENABLED" | "DISABLED";
  };
}

type Config = Narrowed<stock.AcmCertificateConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => AcmCertificate;

export type { Config as AcmCertificateConfig };
export type AcmCertificate = stock.AcmCertificate;
export const AcmCertificate: Constructor = stock.AcmCertificate;
