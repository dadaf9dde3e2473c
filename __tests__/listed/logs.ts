import { defineSeeds } from "../rig/seeds";

const allowPartner = (Action: string) =>
  JSON.stringify({
    Version: "2012-10-17",
    Statement: [{ Effect: "Allow", Principal: { AWS: "111122223333" }, Action, Resource: "*" }],
  });

export default defineSeeds({
  common: true,
  seeds: [
    {
      call: "logs PutResourcePolicy",
      input: {
        policyName: "dns",
        policyDocument: JSON.stringify({
          Version: "2012-10-17",
          Statement: [
            {
              Effect: "Allow",
              Principal: { Service: "route53.amazonaws.com" },
              Action: "logs:PutLogEvents",
              Resource: "*",
            },
          ],
        }),
      },
      type: "aws_cloudwatch_log_resource_policy",
      holds: { policy_name: "dns" },
    },
    {
      call: "logs PutDestination",
      input: {
        destinationName: "central",
        targetArn: "arn:aws:kinesis:{{region}}:{{account}}:stream/logs",
        roleArn: "{{role}}",
      },
      type: "aws_cloudwatch_log_destination",
      holds: { name: "central" },
    },
    {
      call: "logs PutDestinationPolicy",
      input: { destinationName: "central", accessPolicy: allowPartner("logs:PutSubscriptionFilter") },
      type: "aws_cloudwatch_log_destination_policy",
      plans: { destination_name: "central" },
    },
    {
      call: "logs PutDeliverySource",
      input: {
        name: "edge",
        resourceArn: "arn:aws:cloudfront::{{account}}:distribution/E1EXAMPLE",
        logType: "ACCESS_LOGS",
      },
      type: "aws_cloudwatch_log_delivery_source",
      holds: { name: "edge", log_type: "ACCESS_LOGS" },
    },
    {
      call: "logs PutDeliveryDestination",
      input: {
        name: "archive",
        outputFormat: "json",
        deliveryDestinationConfiguration: { destinationResourceArn: "arn:aws:s3:::edge-logs" },
      },
      as: "archive",
      type: "aws_cloudwatch_log_delivery_destination",
      holds: { name: "archive", output_format: "json" },
    },
    {
      call: "logs PutDeliveryDestinationPolicy",
      input: { deliveryDestinationName: "archive", deliveryDestinationPolicy: allowPartner("logs:CreateDelivery") },
      type: "aws_cloudwatch_log_delivery_destination_policy",
      plans: { delivery_destination_name: "archive" },
    },
    {
      call: "logs CreateDelivery",
      input: {
        deliverySourceName: "edge",
        deliveryDestinationArn: "{{archive.deliveryDestination.arn}}",
        recordFields: ["date", "time"],
      },
      type: "aws_cloudwatch_log_delivery",
      holds: { record_fields: ["date", "time"] },
    },
    {
      call: "logs PutQueryDefinition",
      input: { name: "errors", queryString: "filter level = 'error'" },
      type: "aws_cloudwatch_query_definition",
      holds: { name: "errors", query_string: "filter level = 'error'" },
    },
  ],
});
