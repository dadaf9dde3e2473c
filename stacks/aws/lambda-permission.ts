import * as stock from "@cdktf/provider-aws/lib/lambda-permission";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  functionUrlAuthType: "NONE" | "AWS_IAM";
}

type Config = Narrowed<stock.LambdaPermissionConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => LambdaPermission;

export type { Config as LambdaPermissionConfig };
export type LambdaPermission = stock.LambdaPermission;
export const LambdaPermission: Constructor = stock.LambdaPermission;
