import { defineType } from "../kit";

export const byId = [defineType({ type: "aws_cloudhsm_v2_hsm", holdsData: true })];
