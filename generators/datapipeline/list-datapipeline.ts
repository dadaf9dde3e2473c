import { DataPipelineClient, paginateListPipelines } from "@aws-sdk/client-data-pipeline";
import { defineListing, listAll } from "../kit";
import { whereOffered } from "../offered";

export const pipeline = defineListing({
  type: "aws_datapipeline_pipeline",
  service: "datapipeline",
  permissions: ["datapipeline:ListPipelines"],
  list: (aws) =>
    whereOffered(
      aws,
      "datapipeline",
      listAll(aws.client(DataPipelineClient), paginateListPipelines, {}, (page) => page.pipelineIdList),
    ),
  importId: ({ id }) => id,
  identify: ({ name }) => ({ name }),
});
