import { defineType } from "../kit";
import { MOVED_BY_DEPLOYMENTS } from "../kit/moved";

export const byId = [
  defineType({
    type: "aws_codedeploy_deployment_group",
    moves: {
      autoscaling_groups: {
        reason: MOVED_BY_DEPLOYMENTS,
        when: {
          field: "blue_green_deployment_config.green_fleet_provisioning_option.action",
          equals: "COPY_AUTO_SCALING_GROUP",
        },
      },
    },
    stock: {
      blue_green_deployment_config: {},
      deployment_style: { deployment_option: "WITHOUT_TRAFFIC_CONTROL", deployment_type: "IN_PLACE" },
    },
  }),
];
