import { defineListed, defineUnlisted } from "../kit";

const account = { service: "account", api: "account", scope: "global" } as const;

export const alternateContact = defineListed({
  type: "aws_account_alternate_contact",
  ...account,
  operation: "GetAlternateContact",
  input: ["BILLING", "OPERATIONS", "SECURITY"].map((AlternateContactType) => ({ AlternateContactType })),
  noneOn: ["ResourceNotFoundException"],
  items: "AlternateContact",
  id: "{input.AlternateContactType}",
  name: "{input.AlternateContactType|lower}",
});

export const optedInRegion = defineListed({
  type: "aws_account_region",
  ...account,
  operation: "ListRegions",
  input: { RegionOptStatusContains: ["ENABLED", "ENABLING"] },
  items: "Regions",
  id: "{RegionName}",
  name: "{RegionName}",
});

export const unlisted = defineUnlisted({
  aws_account_primary_contact:
    "It is the personal name, address and phone number given at sign-up, which every account has.",
});
