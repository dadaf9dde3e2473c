import { beingDeleted, defineListed, ownedBy } from "../kit";

const payments = { service: "paymentcryptography", api: "payment-cryptography" };

export const key = defineListed({
  type: "aws_paymentcryptography_key",
  ...payments,
  operation: "ListKeys",
  items: "Keys",
  id: "{KeyArn}",
  name: "{KeyArn|last}",
  exposes: { arn: "{KeyArn}" },
  holdsData: true,
  rules: [
    { when: { field: "KeyState", prefix: "DELETE_" }, verdict: beingDeleted("its state says so") },
    {
      when: { field: "MultiRegionKeyType", equals: "REPLICA" },
      verdict: ownedBy("its primary key", "it is a replica"),
    },
  ],
});

export const alias = defineListed({
  type: "aws_paymentcryptography_key_alias",
  ...payments,
  operation: "ListAliases",
  items: "Aliases",
  id: "{AliasName}",
  name: "{AliasName|after /}",
});
