import { beingDeleted, defineListed } from "../kit";

const logs = { service: "logs", api: "logs" };

export const destination = defineListed({
  type: "aws_cloudwatch_log_destination",
  ...logs,
  operation: "DescribeDestinations",
  items: "destinations",
  id: "{destinationName}",
  name: "{destinationName}",
  exposes: { name: "{destinationName}", arn: "{arn}" },
});

export const destinationPolicy = defineListed({
  type: "aws_cloudwatch_log_destination_policy",
  ...logs,
  parents: [destination],
  operation: "DescribeDestinations",
  items: "destinations",
  id: "{destinationName}",
  suffix: "policy",
  exists: { all: [{ field: "destinationName", equals: "{parent.destinationName}" }, { present: "accessPolicy" }] },
});

export const deliverySource = defineListed({
  type: "aws_cloudwatch_log_delivery_source",
  ...logs,
  operation: "DescribeDeliverySources",
  items: "deliverySources",
  id: "{name}",
  name: "{name}",
  exposes: { name: "{name}", arn: "{arn}" },
  tags: "tags",
  rules: [
    {
      when: { field: "statusReason", equals: "RESOURCE_DELETED" },
      verdict: beingDeleted("the resource that it logs was deleted"),
    },
  ],
});

export const deliveryDestination = defineListed({
  type: "aws_cloudwatch_log_delivery_destination",
  ...logs,
  operation: "DescribeDeliveryDestinations",
  items: "deliveryDestinations",
  id: "{name}",
  name: "{name}",
  exposes: { name: "{name}", arn: "{arn}" },
  tags: "tags",
});

export const deliveryDestinationPolicy = defineListed({
  type: "aws_cloudwatch_log_delivery_destination_policy",
  ...logs,
  parents: [deliveryDestination],
  operation: "GetDeliveryDestinationPolicy",
  input: { deliveryDestinationName: "{parent.name}" },
  id: "{parent.name}",
  suffix: "policy",
  noneOn: ["ResourceNotFoundException"],
  exists: { present: "policy.deliveryDestinationPolicy" },
});

export const delivery = defineListed({
  type: "aws_cloudwatch_log_delivery",
  ...logs,
  operation: "DescribeDeliveries",
  items: "deliveries",
  id: "{id}",
  name: "{deliverySourceName} to {deliveryDestinationArn|last}",
  exposes: { arn: "{arn}" },
  tags: "tags",
});
