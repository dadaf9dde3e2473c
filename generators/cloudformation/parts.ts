import { counterparts, usualCounterpart } from "./types";

/**
 * Types whose physical id may say nothing of the object, each with the properties that name its parent. Importing the
 * parent brings them along, as a child or as an argument.
 */
export const parentProperties: Readonly<Record<string, readonly string[]>> = {
  ...Object.fromEntries(
    [...counterparts.keys()].flatMap((type) => {
      const parents = usualCounterpart(type)?.parents;
      return parents ? [[type, parents]] : [];
    }),
  ),
  // A template usually names these parents through Fn::GetAtt, or the import id has a value that only AWS knows.
  "AWS::ApiGateway::BasePathMappingV2": ["DomainNameArn"],
  "AWS::AppSync::ApiCache": ["ApiId"],
  "AWS::EC2::IPAMPoolCidr": ["IpamPoolId"],
  "AWS::EMR::StudioSessionMapping": ["StudioId"],
  "AWS::S3Tables::TablePolicy": ["TableARN"],
  "AWS::SNS::TopicInlinePolicy": ["TopicArn"],
  "AWS::SQS::QueueInlinePolicy": ["Queue"],
};

/** These stand for nothing in the account. */
export const bookkeepingTypes: readonly string[] = [
  "AWS::CDK::Metadata",
  "AWS::CloudFormation::WaitCondition",
  "AWS::CloudFormation::WaitConditionHandle",
];
