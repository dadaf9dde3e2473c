import { AppautoscalingTarget } from "@cdktf/provider-aws/lib/appautoscaling-target";
import type { Construct } from "constructs";
import { AppautoscalingPolicy } from "../../aws/appautoscaling-policy";
import { CloudwatchLogGroup } from "../../aws/cloudwatch-log-group";
import { SfnStateMachine } from "../../aws/sfn-state-machine";
import { ordersTags } from "../../constants";
import type { Databases } from "./databases";
import type { Messaging } from "./messaging";
import type { Security } from "./security";

export function addServices(scope: Construct, security: Security, messaging: Messaging, databases: Databases) {
  const vendedlogsStatesOrderFulfilment = new CloudwatchLogGroup(scope, "vendedlogs_states_order_fulfilment", {
    name: "/aws/vendedlogs/states/order-fulfilment",
    lifecycle: { preventDestroy: true },
  });

  const orderFulfilment = new SfnStateMachine(scope, "order_fulfilment", {
    name: "order-fulfilment",
    type: "EXPRESS",
    roleArn: security.orderMessagingRole.arn,
    definition: JSON.stringify({
      StartAt: "Notify",
      States: {
        Notify: {
          Type: "Task",
          Resource: "arn:aws:states:::sns:publish",
          Parameters: { TopicArn: messaging.orderEvents.arn, "Message.$": "$.order" },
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
    tags: ordersTags,
  });

  const binLocationsReadCapacityUnits = new AppautoscalingTarget(scope, "bin_locations_read_capacity_units", {
    serviceNamespace: "dynamodb",
    resourceId: `table/${databases.binLocations.name}`,
    scalableDimension: "dynamodb:table:ReadCapacityUnits",
    minCapacity: 5,
    maxCapacity: 200,
    tags: { Team: "fulfilment" },
    dependsOn: [databases.binLocations],
  });

  new AppautoscalingPolicy(scope, "bin_locations_read_capacity_units_policy", {
    name: "DynamoDBReadCapacityUtilization:table/bin-locations",
    policyType: "TargetTrackingScaling",
    serviceNamespace: binLocationsReadCapacityUnits.serviceNamespace,
    resourceId: binLocationsReadCapacityUnits.resourceId,
    scalableDimension: binLocationsReadCapacityUnits.scalableDimension,
    targetTrackingScalingPolicyConfiguration: {
      targetValue: 70,
      scaleInCooldown: 120,
      predefinedMetricSpecification: { predefinedMetricType: "DynamoDBReadCapacityUtilization" },
    },
  });

  new AppautoscalingTarget(scope, "stock_levels_read_capacity_units", {
    serviceNamespace: "dynamodb",
    resourceId: `table/${databases.stockLevels.name}`,
    scalableDimension: "dynamodb:table:ReadCapacityUnits",
    minCapacity: 5,
    maxCapacity: 200,
    dependsOn: [databases.stockLevels],
  });

  return { orderFulfilment };
}

export type Services = ReturnType<typeof addServices>;
