import * as stock from "@cdktf/provider-aws/lib/sfn-state-machine";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  type: "STANDARD" | "EXPRESS";
  encryptionConfiguration: {
    type: "AWS_OWNED_KEY" | "CUSTOMER_MANAGED_KMS_KEY";
  };
  loggingConfiguration: {
    level: "ALL" | "ERROR" | "FATAL" | "OFF";
  };
}

type Config = Narrowed<stock.SfnStateMachineConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => SfnStateMachine;

export type { Config as SfnStateMachineConfig };
export type SfnStateMachine = stock.SfnStateMachine;
export const SfnStateMachine: Constructor = stock.SfnStateMachine;
