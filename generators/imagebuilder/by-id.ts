import { defineType } from "../kit";

export const byId = [
  defineType({ type: "aws_imagebuilder_component", carriers: [{ path: /^data$/, reading: "script" }] }),
  defineType({ type: "aws_imagebuilder_workflow", carriers: [{ path: /^data$/, reading: "script" }] }),
];
