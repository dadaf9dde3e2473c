import { defineType } from "../kit";

export const byId = [
  defineType({ type: "aws_service_discovery_service", cloudFormation: "AWS::ServiceDiscovery::Service" }),
];
