import { defineType } from "../kit";

export const byId = [
  defineType({ type: "aws_apigatewayv2_domain_name", cloudFormation: "AWS::ApiGatewayV2::DomainName" }),
  defineType({ type: "aws_apigatewayv2_vpc_link", vpcAnchor: true }),
];
