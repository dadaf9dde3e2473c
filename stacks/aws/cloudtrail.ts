import * as stock from "@cdktf/provider-aws/lib/cloudtrail";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  advancedEventSelector: {
    fieldSelector: {
      field:
        | "errorCode"
        | "eventCategory"
        | "eventName"
        | "eventSource"
        | "eventType"
        | "readOnly"
        | "resources.ARN"
        | "resources.type"
        | "sessionCredentialFromConsole"
        | "userIdentity.arn"
        | "vpcEndpointId";
    };
  };
  eventSelector: {
    readWriteType: "ReadOnly" | "WriteOnly" | "All";
    dataResource: {
      type: "AWS::DynamoDB::Table" | "AWS::Lambda::Function" | "AWS::S3::Object";
    };
  };
  insightSelector: {
    insightType: "ApiCallRateInsight" | "ApiErrorRateInsight";
  };
}

type Config = Narrowed<stock.CloudtrailConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => Cloudtrail;

export type { Config as CloudtrailConfig };
export type Cloudtrail = stock.Cloudtrail;
export const Cloudtrail: Constructor = stock.Cloudtrail;
