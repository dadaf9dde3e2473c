import { defineUnlisted } from "../kit";

const CLOSED = "AWS has closed CloudWatch Evidently.";

export const unlisted = defineUnlisted({
  aws_evidently_feature: CLOSED,
  aws_evidently_launch: CLOSED,
  aws_evidently_project: CLOSED,
  aws_evidently_segment: CLOSED,
});
