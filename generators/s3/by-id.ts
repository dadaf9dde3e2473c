import { defineType } from "../kit";

export const byId = [
  defineType({
    type: "aws_s3_bucket_abac",
    // A state's id may also hold the expected owner.
    stateId: "{id|before ,}",
  }),
  defineType({
    type: "aws_s3_bucket_metadata_configuration",
    // A state's id may also hold the expected owner.
    stateId: "{id|before ,}",
  }),
  defineType({ type: "aws_s3_bucket_object", carriers: [{ path: /^content(_base64)?(\.|$)/, reading: "script" }] }),
  defineType({ type: "aws_s3_object", carriers: [{ path: /^content(_base64)?(\.|$)/, reading: "script" }] }),
  defineType({ type: "aws_s3control_bucket", holdsData: true }),
];
