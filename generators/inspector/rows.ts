import { defineUnlisted } from "../kit";

const closed = "AWS has closed Inspector Classic.";

export const unlisted = defineUnlisted({
  aws_inspector_assessment_target: closed,
  aws_inspector_assessment_template: closed,
  aws_inspector_resource_group: closed,
});
