import { defineType } from "../kit";

export const byId = [
  defineType({ type: "aws_api_gateway_client_certificate", cloudFormation: "AWS::ApiGateway::ClientCertificate" }),
  defineType({
    type: "aws_api_gateway_domain_name",
    offers: ["regional_domain_name", "cloudfront_domain_name"],
    cloudFormation: "AWS::ApiGateway::DomainName",
  }),
  defineType({ type: "aws_api_gateway_usage_plan_key", readsSecret: true }),
];
