import { beingDeleted, defineListed, ownedBy } from "../kit";

const workspaces = { service: "workspaces", api: "workspaces" };

export const connectionAlias = defineListed({
  type: "aws_workspaces_connection_alias",
  ...workspaces,
  operation: "DescribeConnectionAliases",
  items: "ConnectionAliases",
  id: "{AliasId}",
  name: "{ConnectionString}",
  exposes: { id: "{AliasId}" },
  rules: [
    {
      when: { field: "OwnerAccountId", differs: "{account}" },
      verdict: ownedBy("another account", "its OwnerAccountId is not this account"),
    },
    { when: { field: "State", equals: "DELETING" }, verdict: beingDeleted("its State says so") },
  ],
});
