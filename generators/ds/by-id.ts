import { defineType } from "../kit";

export const byId = [defineType({ type: "aws_directory_service_directory", holdsData: true })];
