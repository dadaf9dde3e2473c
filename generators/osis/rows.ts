import { beingDeleted, defineListed } from "../kit";

const osis = { service: "osis", api: "osis" };

export const pipeline = defineListed({
  type: "aws_osis_pipeline",
  ...osis,
  operation: "ListPipelines",
  items: "Pipelines",
  id: "{PipelineName}",
  name: "{PipelineName}",
  exposes: { pipeline_arn: "{PipelineArn}" },
  tags: "Tags",
  rules: [{ when: { field: "Status", equals: "DELETING" }, verdict: beingDeleted("its state says so") }],
  carriers: [{ path: /^pipeline_configuration_body$/, reading: "script" }],
});
