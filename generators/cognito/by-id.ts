import { defineType } from "../kit";

export const byId = [defineType({ type: "aws_cognito_managed_user_pool_client", readsSecret: true })];
