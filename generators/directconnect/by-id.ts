import { defineType } from "../kit";

export const byId = [defineType({ type: "aws_dx_lag", arn: { kind: "directconnect:dxlag", id: "{rest}" } })];
