import { CloudwatchCompositeAlarm } from "@cdktf/provider-aws/lib/cloudwatch-composite-alarm";
import type { Construct } from "constructs";
import { CloudwatchMetricAlarm } from "../../aws/cloudwatch-metric-alarm";
import { ResourcegroupsGroup } from "../../aws/resourcegroups-group";
import type { SnsTopic } from "../../aws/sns-topic";

interface Dependencies {
  onCall: SnsTopic;
}

export function operations(scope: Construct, { onCall }: Dependencies) {
  const checkoutSilent = new CloudwatchMetricAlarm(scope, "checkout_silent", {
    alarmName: "checkout-silent",
    alarmDescription: "The checkout has stopped logging",
    namespace: "AWS/Logs",
    metricName: "IncomingLogEvents",
    dimensions: { LogGroupName: "/shop/checkout" },
    statistic: "Sum",
    period: 300,
    comparisonOperator: "LessThanOrEqualToThreshold",
    threshold: 0,
    evaluationPeriods: 3,
    datapointsToAlarm: 2,
    treatMissingData: "breaching",
    alarmActions: [onCall.arn],
    okActions: [onCall.arn],
    tags: { Team: "payments" },
  });

  const checkoutDeclineRate = new CloudwatchMetricAlarm(scope, "checkout_decline_rate", {
    alarmName: "checkout-decline-rate",
    metricQuery: [
      {
        id: "attempts",
        metric: {
          namespace: "Shop/Checkout",
          metricName: "Payments",
          dimensions: { Channel: "web" },
          stat: "Sum",
          period: 300,
        },
      },
      {
        id: "declined",
        metric: {
          namespace: "Shop/Checkout",
          metricName: "DeclinedCards",
          dimensions: { Channel: "web" },
          stat: "Sum",
          period: 300,
        },
      },
      {
        id: "rate",
        label: "Declined %",
        expression: "100 * declined / attempts",
        returnData: true,
      },
    ],
    comparisonOperator: "GreaterThanThreshold",
    threshold: 7.5,
    evaluationPeriods: 2,
  });

  const checkoutDeploying = new CloudwatchMetricAlarm(scope, "checkout_deploying", {
    alarmName: "checkout-deploying",
    namespace: "Shop/Checkout",
    metricName: "Deployments",
    statistic: "Maximum",
    period: 60,
    comparisonOperator: "GreaterThanOrEqualToThreshold",
    threshold: 1,
    evaluationPeriods: 1,
    actionsEnabled: false,
  });

  new CloudwatchCompositeAlarm(scope, "checkout_unhealthy", {
    alarmName: "checkout-unhealthy",
    alarmRule: 'ALARM("checkout-silent") OR ALARM(checkout-decline-rate)',
    alarmActions: [onCall.arn],
    actionsSuppressor: { alarm: checkoutDeploying.alarmName, waitPeriod: 120, extensionPeriod: 0 },
    tags: { Team: "payments" },
    dependsOn: [checkoutSilent, checkoutDeclineRate],
  });

  new ResourcegroupsGroup(scope, "payments_team", {
    name: "payments-team",
    description: "Everything that the payments team runs",
    resourceQuery: {
      query: JSON.stringify({
        ResourceTypeFilters: ["AWS::AllSupported"],
        TagFilters: [{ Key: "Team", Values: ["payments"] }],
      }),
    },
    tags: { Team: "payments" },
  });
}
