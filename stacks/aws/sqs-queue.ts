import * as stock from "@cdktf/provider-aws/lib/sqs-queue";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  deduplicationScope: "messageGroup" | "queue";
  fifoThroughputLimit: "perMessageGroupId" | "perQueue";
}

type Config = Narrowed<stock.SqsQueueConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => SqsQueue;

export type { Config as SqsQueueConfig };
export type SqsQueue = stock.SqsQueue;
export const SqsQueue: Constructor = stock.SqsQueue;
