import { defineType } from "../kit";

export const byId = [defineType({ type: "aws_swf_domain", holdsData: true })];
