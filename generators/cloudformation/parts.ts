import { counterparts, usualCounterpart } from "./types";

/**
 * Types whose physical id may say nothing of the object, each with the properties that name its parent. Importing the
 * parent brings them along, as a child or as an argument.
 */
export const parentProperties: Readonly<Record<string, readonly string[]>> = Object.fromEntries(
  [...counterparts.keys()].flatMap((type) => {
    const parents = usualCounterpart(type)?.parents;
    return parents ? [[type, parents]] : [];
  }),
);

/** These stand for nothing in the account. */
export const bookkeepingTypes: readonly string[] = [
  "AWS::CDK::Metadata",
  "AWS::CloudFormation::WaitCondition",
  "AWS::CloudFormation::WaitConditionHandle",
];
