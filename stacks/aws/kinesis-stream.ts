import * as stock from "@cdktf/provider-aws/lib/kinesis-stream";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  encryptionType: "NONE" | "KMS";
  streamModeDetails: {
    streamMode: "PROVISIONED" | "ON_DEMAND";
  };
}

type Config = Narrowed<stock.KinesisStreamConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => KinesisStream;

export type { Config as KinesisStreamConfig };
export type KinesisStream = stock.KinesisStream;
export const KinesisStream: Constructor = stock.KinesisStream;
