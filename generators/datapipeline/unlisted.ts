import { defineUnlisted } from "../kit";

export const unlisted = defineUnlisted({
  aws_datapipeline_pipeline_definition:
    "The only call that finds one returns it whole, with any database password that it holds.",
});
