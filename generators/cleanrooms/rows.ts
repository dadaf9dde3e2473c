import { defineListed, ownedBy } from "../kit";

const cleanrooms = { service: "cleanrooms", api: "cleanrooms" };

export const collaboration = defineListed({
  type: "aws_cleanrooms_collaboration",
  ...cleanrooms,
  operation: "ListCollaborations",
  input: { memberStatus: "ACTIVE" },
  items: "collaborationList",
  id: "{id}",
  name: "{name}",
  exposes: { id: "{id}", arn: "{arn}" },
  rules: [
    {
      when: { field: "creatorAccountId", differs: "{account}" },
      verdict: ownedBy("another account", "its creatorAccountId is not this account"),
    },
  ],
});

export const configuredTable = defineListed({
  type: "aws_cleanrooms_configured_table",
  ...cleanrooms,
  operation: "ListConfiguredTables",
  items: "configuredTableSummaries",
  id: "{id}",
  name: "{name}",
  exposes: { id: "{id}", arn: "{arn}" },
});

export const membership = defineListed({
  type: "aws_cleanrooms_membership",
  ...cleanrooms,
  operation: "ListMemberships",
  input: { status: "ACTIVE" },
  items: "membershipSummaries",
  id: "{id}",
  name: "{collaborationName}",
  exposes: { id: "{id}", arn: "{arn}" },
});
