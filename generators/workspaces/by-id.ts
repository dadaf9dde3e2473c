import { defineType } from "../kit";

export const byId = [defineType({ type: "aws_workspaces_workspace", holdsData: true })];
