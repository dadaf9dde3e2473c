import { defineType } from "../kit";

export const byId = [
  defineType({
    type: "aws_memorydb_cluster",
    holdsData: true,
    adopted: { settings: { final_snapshot_name: "{id|finalSnapshot}" } },
  }),
];
