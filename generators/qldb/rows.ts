import { defineUnlisted } from "../kit";

export const unlisted = defineUnlisted({ aws_qldb_ledger: "AWS has closed QLDB." });
