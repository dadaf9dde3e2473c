import { AppautoscalingTarget } from "@cdktf/provider-aws/lib/appautoscaling-target";
import type { Construct } from "constructs";
import { AppautoscalingPolicy } from "../../aws/appautoscaling-policy";
import type { DynamodbTable } from "../../aws/dynamodb-table";

interface Dependencies {
  binLocations: DynamodbTable;
  stockLevels: DynamodbTable;
}

export function scaling(scope: Construct, { binLocations, stockLevels }: Dependencies) {
  const binLocationsReadCapacityUnits = new AppautoscalingTarget(scope, "bin_locations_read_capacity_units", {
    serviceNamespace: "dynamodb",
    resourceId: "table/bin-locations",
    scalableDimension: "dynamodb:table:ReadCapacityUnits",
    minCapacity: 5,
    maxCapacity: 200,
    tags: { Team: "fulfilment" },
    dependsOn: [binLocations],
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
    resourceId: "table/stock-levels",
    scalableDimension: "dynamodb:table:ReadCapacityUnits",
    minCapacity: 5,
    maxCapacity: 200,
    dependsOn: [stockLevels],
  });
}
