import * as stock from "@cdktf/provider-aws/lib/athena-workgroup";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  state: "ENABLED" | "DISABLED";
  configuration: {
    resultConfiguration: {
      aclConfiguration: {
        s3AclOption: "BUCKET_OWNER_FULL_CONTROL";
      };
      encryptionConfiguration: {
        encryptionOption: "SSE_S3" | "SSE_KMS" | "CSE_KMS";
      };
    };
  };
}

type Config = Narrowed<stock.AthenaWorkgroupConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => AthenaWorkgroup;

export type { Config as AthenaWorkgroupConfig };
export type AthenaWorkgroup = stock.AthenaWorkgroup;
export const AthenaWorkgroup: Constructor = stock.AthenaWorkgroup;
