import { defineType } from "../kit";

export const byId = [defineType({ type: "aws_mq_configuration", carriers: [{ path: /^data$/, reading: "script" }] })];
