import { CloudwatchCompositeAlarm } from "@cdktf/provider-aws/lib/cloudwatch-composite-alarm";
import { DataAwsIamRole } from "@cdktf/provider-aws/lib/data-aws-iam-role";
import type { Construct } from "constructs";
import { Cloudtrail } from "../../aws/cloudtrail";
import { CloudwatchLogGroup } from "../../aws/cloudwatch-log-group";
import { CloudwatchLogMetricFilter } from "../../aws/cloudwatch-log-metric-filter";
import { CloudwatchLogSubscriptionFilter } from "../../aws/cloudwatch-log-subscription-filter";
import { CloudwatchMetricAlarm } from "../../aws/cloudwatch-metric-alarm";
import { ResourcegroupsGroup } from "../../aws/resourcegroups-group";
import type { Buckets } from "./buckets";
import type { Keys } from "./keys";
import type { Messaging } from "./messaging";

export function addOperations(scope: Construct, keys: Keys, messaging: Messaging, buckets: Buckets) {
  new CloudwatchLogGroup(scope, "shop_checkout_debug", {
    name: "/shop/checkout-debug",
    logGroupClass: "INFREQUENT_ACCESS",
    lifecycle: { preventDestroy: true },
  });

  const auditLogDeliveryRole = new DataAwsIamRole(scope, "audit_log_delivery_role", { name: "audit-log-delivery" });

  const shopCheckoutLogGroup = new CloudwatchLogGroup(scope, "shop_checkout_log_group", {
    name: "/shop/checkout",
    retentionInDays: 90,
    kmsKeyId: keys.paymentsKey.arn,
    tags: { Team: "payments" },
    lifecycle: { preventDestroy: true },
  });

  new CloudwatchLogMetricFilter(scope, "declined_cards", {
    name: "declined-cards",
    logGroupName: shopCheckoutLogGroup.name,
    pattern: '{ $.outcome = "declined" }',
    metricTransformation: {
      namespace: "Shop/Checkout",
      name: "DeclinedCards",
      value: "1",
      defaultValue: "0",
      unit: "Count",
    },
  });

  new CloudwatchLogSubscriptionFilter(scope, "checkout_audit", {
    name: "checkout-audit",
    logGroupName: shopCheckoutLogGroup.name,
    filterPattern: "",
    destinationArn: messaging.auditLog.arn,
    roleArn: auditLogDeliveryRole.arn,
  });

  const checkoutSilent = new CloudwatchMetricAlarm(scope, "checkout_silent", {
    alarmName: "checkout-silent",
    alarmDescription: "The checkout has stopped logging",
    namespace: "AWS/Logs",
    metricName: "IncomingLogEvents",
    dimensions: { LogGroupName: shopCheckoutLogGroup.name },
    statistic: "Sum",
    period: 300,
    comparisonOperator: "LessThanOrEqualToThreshold",
    threshold: 0,
    evaluationPeriods: 3,
    datapointsToAlarm: 2,
    treatMissingData: "breaching",
    alarmActions: [messaging.onCall.arn],
    okActions: [messaging.onCall.arn],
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
    alarmRule: `ALARM("${checkoutSilent.alarmName}") OR ALARM(${checkoutDeclineRate.alarmName})`,
    alarmActions: [messaging.onCall.arn],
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

  new Cloudtrail(scope, "management", {
    name: "management",
    s3BucketName: buckets.byName.shop_trail.id,
    isMultiRegionTrail: true,
    s3KeyPrefix: "trail",
  });
}
