import { defineType } from "../kit";
import { MOVED_BY_DEPLOYMENTS } from "../kit/moved";

export const byId = [defineType({ type: "aws_sfn_alias", moves: { routing_configuration: MOVED_BY_DEPLOYMENTS } })];
