import * as stock from "@cdktf/provider-aws/lib/lambda-event-source-mapping";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  functionResponseTypes: "ReportBatchItemFailures";
  startingPosition: "TRIM_HORIZON" | "LATEST" | "AT_TIMESTAMP";
  amazonManagedKafkaEventSourceConfig: {
    schemaRegistryConfig: {
      eventRecordFormat: "JSON" | "SOURCE";
      accessConfig: {
        type: "BASIC_AUTH" | "CLIENT_CERTIFICATE_TLS_AUTH" | "SERVER_ROOT_CA_CERTIFICATE";
      };
      schemaValidationConfig: {
        attribute: "KEY" | "VALUE";
      };
    };
  };
  documentDbEventSourceConfig: {
    fullDocument: "UpdateLookup" | "Default";
  };
  metricsConfig: {
    metrics: "EventCount";
  };
  selfManagedKafkaEventSourceConfig: {
    schemaRegistryConfig: {
      eventRecordFormat: "JSON" | "SOURCE";
      accessConfig: {
        type: "BASIC_AUTH" | "CLIENT_CERTIFICATE_TLS_AUTH" | "SERVER_ROOT_CA_CERTIFICATE";
      };
      schemaValidationConfig: {
        attribute: "KEY" | "VALUE";
      };
    };
  };
  sourceAccessConfiguration: {
    type:
      | "BASIC_AUTH"
      | "VPC_SUBNET"
      | "VPC_SECURITY_GROUP"
      | "SASL_SCRAM_512_AUTH"
      | "SASL_SCRAM_256_AUTH"
      | "VIRTUAL_HOST"
      | "CLIENT_CERTIFICATE_TLS_AUTH"
      | "SERVER_ROOT_CA_CERTIFICATE";
  };
}

type Config = Narrowed<stock.LambdaEventSourceMappingConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => LambdaEventSourceMapping;

export type { Config as LambdaEventSourceMappingConfig };
export type LambdaEventSourceMapping = stock.LambdaEventSourceMapping;
export const LambdaEventSourceMapping: Constructor = stock.LambdaEventSourceMapping;
