import { defineType } from "../kit";

export const byId = [defineType({ type: "aws_apigatewayv2_vpc_link", vpcAnchor: true })];
