import { defineUnlisted } from "../kit";

export const unlisted = defineUnlisted({
  aws_elastictranscoder_pipeline: "AWS has closed Elastic Transcoder.",
  aws_elastictranscoder_preset: "AWS has closed Elastic Transcoder.",
});
