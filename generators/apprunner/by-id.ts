import { defineType } from "../kit";
import { MOVED_BY_DEPLOYMENTS } from "../kit/moved";

export const byId = [
  defineType({
    type: "aws_apprunner_service",
    moves: {
      "source_configuration[0].image_repository[0].image_identifier": {
        reason: MOVED_BY_DEPLOYMENTS,
        when: { present: "source_configuration.image_repository.image_identifier" },
      },
    },
  }),
];
