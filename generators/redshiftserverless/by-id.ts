import { defineType } from "../kit";

export const byId = [defineType({ type: "aws_redshiftserverless_namespace", holdsData: true })];
