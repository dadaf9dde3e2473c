import * as stock from "@cdktf/provider-aws/lib/vpn-connection";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  outsideIpAddressType: "PrivateIpv4" | "PublicIpv4";
  presharedKeyStorage: "SecretsManager" | "Standard";
  tunnel1DpdTimeoutAction: "clear" | "none" | "restart";
  tunnel1IkeVersions: "ikev1" | "ikev2";
  tunnel1Phase1EncryptionAlgorithms: "AES128" | "AES256" | "AES128-GCM-16" | "AES256-GCM-16";
  tunnel1Phase1IntegrityAlgorithms: "SHA1" | "SHA2-256" | "SHA2-384" | "SHA2-512";
  tunnel1Phase2EncryptionAlgorithms: "AES128" | "AES256" | "AES128-GCM-16" | "AES256-GCM-16";
  tunnel1Phase2IntegrityAlgorithms: "SHA1" | "SHA2-256" | "SHA2-384" | "SHA2-512";
  tunnel1StartupAction: "add" | "start";
  tunnel2DpdTimeoutAction: "clear" | "none" | "restart";
  tunnel2IkeVersions: "ikev1" | "ikev2";
  tunnel2Phase1EncryptionAlgorithms: "AES128" | "AES256" | "AES128-GCM-16" | "AES256-GCM-16";
  tunnel2Phase1IntegrityAlgorithms: "SHA1" | "SHA2-256" | "SHA2-384" | "SHA2-512";
  tunnel2Phase2EncryptionAlgorithms: "AES128" | "AES256" | "AES128-GCM-16" | "AES256-GCM-16";
  tunnel2Phase2IntegrityAlgorithms: "SHA1" | "SHA2-256" | "SHA2-384" | "SHA2-512";
  tunnel2StartupAction: "add" | "start";
  tunnelBandwidth: "standard" | "large";
  tunnelInsideIpVersion: "ipv4" | "ipv6";
  type: "ipsec.1" | "ipsec.1-aes256";
  tunnel1LogOptions: {
    cloudwatchLogOptions: {
      bgpLogOutputFormat: "json" | "text";
      logOutputFormat: "json" | "text";
    };
  };
  tunnel2LogOptions: {
    cloudwatchLogOptions: {
      bgpLogOutputFormat: "json" | "text";
      logOutputFormat: "json" | "text";
    };
  };
}

type Config = Narrowed<stock.VpnConnectionConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => VpnConnection;

export type { Config as VpnConnectionConfig };
export type VpnConnection = stock.VpnConnection;
export const VpnConnection: Constructor = stock.VpnConnection;
