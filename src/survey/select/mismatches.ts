/** Why a selection leaves an object out, as the ledger says it. */
export const mismatches = {
  type: "its type is not selected",
  excludes: "--excludes leaves it out",
  filter: "it does not match --filter",
  tag: "it does not match --tag",
  excludedTag: "--exclude-tag leaves it out",
  vpc: "it is not in a VPC that --vpc names",
} as const;
