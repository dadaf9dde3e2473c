import type { Construct } from "constructs";
import type { CloudwatchLogGroup } from "../../aws/cloudwatch-log-group";
import { SfnStateMachine } from "../../aws/sfn-state-machine";
import type { SnsTopic } from "../../aws/sns-topic";

interface Dependencies {
  orderEvents: SnsTopic;
  vendedlogsStatesOrderFulfilment: CloudwatchLogGroup;
}

export function workflows(scope: Construct, { orderEvents, vendedlogsStatesOrderFulfilment }: Dependencies) {
  const orderFulfilment = new SfnStateMachine(scope, "order_fulfilment", {
    name: "order-fulfilment",
    type: "EXPRESS",
    roleArn: "arn:aws:iam::111122223333:role/order-messaging",
    definition: JSON.stringify({
      StartAt: "Notify",
      States: {
        Notify: {
          Type: "Task",
          Resource: "arn:aws:states:::sns:publish",
          Parameters: { TopicArn: orderEvents.arn, "Message.$": "$.order" },
          End: true,
        },
      },
    }),
    loggingConfiguration: {
      level: "ERROR",
      includeExecutionData: true,
      logDestination: `${vendedlogsStatesOrderFulfilment.arn}:*`,
    },
    tracingConfiguration: { enabled: true },
    tags: { Environment: "production", Team: "orders" },
  });

  return { orderFulfilment };
}
