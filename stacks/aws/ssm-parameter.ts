import * as stock from "@cdktf/provider-aws/lib/ssm-parameter";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  dataType: "aws:ec2:image" | "aws:ssm:integration" | "text";
  tier: "Standard" | "Advanced" | "Intelligent-Tiering";
  type: "String" | "StringList" | "SecureString";
}

type Config = Narrowed<stock.SsmParameterConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => SsmParameter;

export type { Config as SsmParameterConfig };
export type SsmParameter = stock.SsmParameter;
export const SsmParameter: Constructor = stock.SsmParameter;
