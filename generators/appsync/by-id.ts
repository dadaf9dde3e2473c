import { defineType } from "../kit";

export const byId = [defineType({ type: "aws_appsync_api_key", readsSecret: true })];
