import { defineType } from "../kit";

export const byId = [
  defineType({
    type: "aws_memorydb_cluster",
    holdsData: true,
    adopted: { settings: { final_snapshot_name: "{id|finalSnapshot}" } },
  }),
  defineType({ type: "aws_memorydb_multi_region_cluster", holdsData: true }),
  defineType({ type: "aws_memorydb_subnet_group", vpcAnchor: true }),
];
