import type { Counterpart } from "../kit/facts";
import { entriesOf } from "../tables/facts";
import listedTypes from "./listed-types.json";

/** For the listed types whose record names none. `npm run catalog:services` writes the file. */
const matched: Readonly<Record<string, Counterpart>> = listedTypes;

const declared = [...entriesOf("cloudFormation"), ...Object.entries(matched)]
  .flatMap(([terraformType, all]) =>
    [all].flat().map((one) => ({ terraformType, ...(typeof one === "string" ? { type: one } : one) })),
  )
  .sort((a, b) => (a.rank ?? 0) - (b.rank ?? 0));

const usual = new Map(declared.filter(({ rank }) => !rank).map((one) => [one.type, one]));

/** From a CloudFormation type to the Terraform types that describe the same object, the usual one first. */
export const counterparts: ReadonlyMap<string, readonly [string, ...string[]]> = new Map(
  [...usual].map(([type, { terraformType }]) => [
    type,
    [terraformType, ...declared.filter((one) => one.rank && one.type === type).map((one) => one.terraformType)],
  ]),
);

export function usualCounterpart(cloudFormationType: string): Counterpart | undefined {
  return usual.get(cloudFormationType);
}

export function physicalIdIsImportId(cloudFormationType: string): boolean {
  return usual.has(cloudFormationType) && !usual.get(cloudFormationType)?.otherId;
}

export const nestedStackType = "AWS::CloudFormation::Stack";

export function isCustomType(cloudFormationType: string): boolean {
  return /^Custom::|::CustomResource$/.test(cloudFormationType);
}

/** The resource types that only do something inside CloudFormation, with what to do instead. */
export const cloudFormationOnly: Readonly<Record<string, string>> = {
  "AWS::CloudFormation::Macro": "it serves other templates, so keep it in a stack for as long as they need it",
  "AWS::CloudFormation::WaitCondition": "nothing receives its signal, so check readiness after the apply",
  "AWS::CloudFormation::WaitConditionHandle": "nothing receives its signal, so check readiness after the apply",
};
