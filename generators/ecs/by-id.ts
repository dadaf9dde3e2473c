import { defineType } from "../kit";
import { MOVED_BY_DEPLOYMENTS } from "../kit/moved";

export const byId = [
  defineType({
    type: "aws_ecs_express_gateway_service",
    moves: { "primary_container[0].image": MOVED_BY_DEPLOYMENTS },
  }),
];
