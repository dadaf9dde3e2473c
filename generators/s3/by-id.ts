import { defineType } from "../kit";

export const byId = [
  defineType({ type: "aws_s3_bucket_object", carriers: [{ path: /^content(_base64)?(\.|$)/, reading: "script" }] }),
  defineType({ type: "aws_s3_object", carriers: [{ path: /^content(_base64)?(\.|$)/, reading: "script" }] }),
  defineType({ type: "aws_s3control_bucket", holdsData: true }),
];
