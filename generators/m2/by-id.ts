import { defineType } from "../kit";

export const byId = [defineType({ type: "aws_m2_environment", holdsData: true })];
