import { defineType } from "../kit";

export const byId = [
  defineType({ type: "aws_glacier_vault", holdsData: true, arn: { kind: "glacier:vaults", id: "{rest}" } }),
];
