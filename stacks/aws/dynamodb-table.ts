import * as stock from "@cdktf/provider-aws/lib/dynamodb-table";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  billingMode: "PROVISIONED" | "PAY_PER_REQUEST";
  streamViewType: "NEW_IMAGE" | "OLD_IMAGE" | "NEW_AND_OLD_IMAGES" | "KEYS_ONLY" | "";
  tableClass: "STANDARD" | "STANDARD_INFREQUENT_ACCESS";
  attribute: {
    type: "S" | "N" | "B";
  };
  globalSecondaryIndex: {
    projectionType: "ALL" | "KEYS_ONLY" | "INCLUDE";
  };
  importTable: {
    inputCompressionType: "GZIP" | "ZSTD" | "NONE";
    inputFormat: "DYNAMODB_JSON" | "ION" | "CSV";
  };
  localSecondaryIndex: {
    projectionType: "ALL" | "KEYS_ONLY" | "INCLUDE";
  };
  replica: {
    consistencyMode: "EVENTUAL" | "STRONG";
  };
}

type Config = Narrowed<stock.DynamodbTableConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => DynamodbTable;

export type { Config as DynamodbTableConfig };
export type DynamodbTable = stock.DynamodbTable;
export const DynamodbTable: Constructor = stock.DynamodbTable;
