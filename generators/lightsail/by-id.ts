import { defineType } from "../kit";

export const byId = [
  defineType({
    type: "aws_lightsail_database",
    adopted: { settings: { skip_final_snapshot: false, final_snapshot_name: "{id|finalSnapshot}" } },
  }),
];
