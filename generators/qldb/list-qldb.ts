import { paginateListLedgers, QLDBClient } from "@aws-sdk/client-qldb";
import { defineListing, listAll } from "../kit";
import { whereOffered } from "../offered";
import { goneIf } from "../ownership/gone";

export const ledger = defineListing({
  type: "aws_qldb_ledger",
  service: "qldb",
  permissions: ["qldb:ListLedgers"],
  list: (aws) =>
    whereOffered(
      aws,
      "qldb",
      listAll(aws.client(QLDBClient), paginateListLedgers, { MaxResults: 100 }, (page) => page.Ledgers),
    ),
  importId: ({ Name }) => Name,
  owner: ({ State }) => goneIf(State, "DELETING", "DELETED"),
  identify: ({ Name }) => ({ name: Name }),
});
