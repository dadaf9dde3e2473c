import { defineType } from "../kit";
import { MOVED_BY_DEPLOYMENTS } from "../kit/moved";

export const byId = [
  defineType({
    type: "aws_mwaa_environment",
    moves: {
      plugins_s3_object_version: { reason: MOVED_BY_DEPLOYMENTS, when: { present: "plugins_s3_object_version" } },
      requirements_s3_object_version: {
        reason: MOVED_BY_DEPLOYMENTS,
        when: { present: "requirements_s3_object_version" },
      },
      startup_script_s3_object_version: {
        reason: MOVED_BY_DEPLOYMENTS,
        when: { present: "startup_script_s3_object_version" },
      },
    },
  }),
];
