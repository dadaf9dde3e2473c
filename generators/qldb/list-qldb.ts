import { paginateListLedgers, QLDBClient } from "@aws-sdk/client-qldb";
import { defineListing, listAll, whereOffered } from "../kit";
import { goneIf } from "../ownership/gone";
import { service } from "./service";

export const ledger = defineListing({
  type: "aws_qldb_ledger",
  service: "qldb",
  permissions: ["qldb:ListLedgers"],
  list: (aws) =>
    whereOffered(
      aws,
      service,
      listAll(aws.client(QLDBClient), paginateListLedgers, { MaxResults: 100 }, (page) => page.Ledgers),
    ),
  importId: ({ Name }) => Name,
  owner: ({ State }) => goneIf(State, "DELETING", "DELETED"),
  identify: ({ Name }) => ({ name: Name }),
  holdsData: true,
  terraformer: "qldb",
});
