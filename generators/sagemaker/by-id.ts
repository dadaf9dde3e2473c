import { defineType } from "../kit";
import { MOVED_BY_DEPLOYMENTS } from "../kit/moved";

export const byId = [
  defineType({ type: "aws_sagemaker_model_package_group", holdsData: true }),
  defineType({ type: "aws_sagemaker_image", holdsData: true }),
  defineType({ type: "aws_sagemaker_endpoint", moves: { endpoint_config_name: MOVED_BY_DEPLOYMENTS } }),
  defineType({ type: "aws_sagemaker_feature_group", stock: { throughput_config: { throughput_mode: "OnDemand" } } }),
  defineType({
    type: "aws_sagemaker_notebook_instance_lifecycle_configuration",
    carriers: [{ path: /^on_(create|start)$/, reading: "script" }],
  }),
  defineType({
    type: "aws_sagemaker_studio_lifecycle_config",
    carriers: [{ path: /^studio_lifecycle_config_content$/, reading: "script" }],
  }),
];
