import { DataPipelineClient, paginateListPipelines } from "@aws-sdk/client-data-pipeline";
import { defineListing, listAll } from "../kit";

export const pipeline = defineListing({
  type: "aws_datapipeline_pipeline",
  service: "datapipeline",
  permissions: ["datapipeline:ListPipelines"],
  list: (aws) => listAll(aws.client(DataPipelineClient), paginateListPipelines, {}, (page) => page.pipelineIdList),
  importId: ({ id }) => id,
  identify: ({ name }) => ({ name }),
  terraformer: "datapipeline",
  note: "Its definition is a type of its own, aws_datapipeline_pipeline_definition.",
});
