import { defineType } from "../kit";

export const byId = [defineType({ type: "aws_mq_broker", stock: { encryption_options: { use_aws_owned_key: true } } })];
