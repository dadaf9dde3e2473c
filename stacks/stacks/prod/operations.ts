import type { Construct } from "constructs";
import { CloudwatchMetricAlarm } from "../../aws/cloudwatch-metric-alarm";
import type { Environment } from "../../constructs/environment";

export function addOperations(scope: Construct, environment: Environment) {
  new CloudwatchMetricAlarm(scope, "slow_responses", {
    alarmName: "shop-prod-slow-responses",
    namespace: "AWS/ApplicationELB",
    metricName: "TargetResponseTime",
    dimensions: { LoadBalancer: environment.loadBalancers.lb.arnSuffix },
    statistic: "Maximum",
    period: 300,
    comparisonOperator: "GreaterThanThreshold",
    threshold: 2,
    evaluationPeriods: 2,
    alarmActions: [environment.operations.shopOnCallTopic.arn],
  });
}
