import { defineType } from "../kit";
import { MOVED_BY_DEPLOYMENTS } from "../kit/moved";

export const byId = [
  defineType({ type: "aws_sagemaker_endpoint", moves: { endpoint_config_name: MOVED_BY_DEPLOYMENTS } }),
];
