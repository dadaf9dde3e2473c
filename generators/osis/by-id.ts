import { defineType } from "../kit";

export const byId = [
  defineType({ type: "aws_osis_pipeline", carriers: [{ path: /^pipeline_configuration_body$/, reading: "script" }] }),
];
