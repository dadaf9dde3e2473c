import { defineType } from "../kit";
import { MOVED_BY_SCALING } from "../kit/moved";

export const byId = [
  defineType({ type: "aws_emr_cluster", holdsData: true }),
  defineType({
    type: "aws_emr_instance_group",
    moves: { instance_count: { reason: MOVED_BY_SCALING, when: { present: "autoscaling_policy" } } },
  }),
];
