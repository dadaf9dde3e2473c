import { defineType } from "../kit";

export const byId = [
  defineType({
    type: "aws_elasticache_serverless_cache",
    holdsData: true,
    arn: { kind: "elasticache:serverlesscache", id: "{rest}" },
  }),
  defineType({ type: "aws_elasticache_user", arn: { kind: "elasticache:user", id: "{rest}" } }),
  defineType({ type: "aws_elasticache_user_group", arn: { kind: "elasticache:usergroup", id: "{rest}" } }),
  defineType({ type: "aws_elasticache_global_replication_group", holdsData: true }),
];
