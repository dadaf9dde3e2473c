/** Tag keys that name an environment, in lower case and best first. */
export const environmentKeys: readonly string[] = ["environment", "env", "stage"];

/** A key that teams also use for other things, such as the steps of a data pipeline. */
export const doubtfulKey = "stage";

/** The usual environments, each with its usual spellings. */
export const usualEnvironments: readonly (readonly [string, ...string[]])[] = [
  ["prod", "production", "prd"],
  ["staging", "stage", "stg"],
  ["dev", "development", "develop"],
  ["test", "testing", "tst"],
  ["preprod", "preproduction"],
  ["nonprod", "nonproduction"],
  ["sandbox", "sbx"],
  ["qa"],
  ["uat"],
];

/** The stack of what belongs to no single environment, and the tag values that mean the same. */
export const sharedSpellings = ["shared", "common", "global", "all", "none"] as const;

/**
 * Whether a provider of any region can manage this global type. Others, such as a cost report or a public registry,
 * may answer only in the first region of their partition.
 */
export function worksFromAnyRegion(type: string): boolean {
  return /^aws_(iam_|route53_|cloudfront_|cloudwatch_dashboard$)/.test(type);
}
