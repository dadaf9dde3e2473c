import { defineListed, ownedBy, type Generator } from "../kit";
import { notTheAdministrator } from "../kit/listed/none-here";
import { fieldValues, type Found } from "../kit/listed/fields";

const inspector = { service: "inspector2", api: "inspector2" };

/** In the alphabetical order that the import id needs. */
const scanTypes = {
  CODE_REPOSITORY: "codeRepository",
  EC2: "ec2",
  ECR: "ecr",
  LAMBDA: "lambda",
  LAMBDA_CODE: "lambdaCode",
};

export const enabler: Generator<Found> = {
  ...defineListed({
    type: "aws_inspector2_enabler",
    ...inspector,
    operation: "BatchGetAccountStatus",
    input: { accountIds: ["{account}"] },
    items: "accounts",
    exists: { field: "state.status", equals: "ENABLED" },
    id: "{accountId}",
    name: "inspector",
  }),
  // The id ends with the kinds of scan that are on, which no template can say.
  importId(found: Found, { account }) {
    const enabled = Object.entries(scanTypes).flatMap(([type, field]) =>
      fieldValues(found, `resourceState.${field}.status`).includes("ENABLED") ? type : [],
    );
    return `${account}-${enabled.join(":")}`;
  },
};

export const filter = defineListed({
  type: "aws_inspector2_filter",
  ...inspector,
  operation: "ListFilters",
  items: "filters",
  id: "{arn}",
  name: "{name}",
  tags: "tags",
  exposes: { arn: "{arn}" },
  rules: [
    {
      when: { field: "ownerId", differs: "{account}" },
      verdict: ownedBy("the administrator account", "its ownerId is not this account"),
    },
  ],
});

export const administrator = defineListed({
  type: "aws_inspector2_delegated_admin_account",
  ...inspector,
  operation: "ListDelegatedAdminAccounts",
  noneOn: notTheAdministrator,
  items: "delegatedAdminAccounts",
  exists: { field: "status", equals: "ENABLED" },
  id: "{accountId}",
  name: "administrator",
});

export const member = defineListed({
  type: "aws_inspector2_member_association",
  ...inspector,
  operation: "ListMembers",
  input: { onlyAssociated: true },
  noneOn: notTheAdministrator,
  items: "members",
  id: "{accountId}",
  name: "member {accountId}",
});
