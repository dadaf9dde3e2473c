import { CloudwatchDashboard } from "@cdktf/provider-aws/lib/cloudwatch-dashboard";
import type { Construct } from "constructs";

export function operations(scope: Construct) {
  new CloudwatchDashboard(scope, "checkout_dashboard", {
    dashboardName: "checkout",
    dashboardBody: JSON.stringify({
      widgets: [
        {
          type: "alarm",
          width: 24,
          height: 2,
          properties: { alarms: ["arn:aws:cloudwatch:us-east-1:111122223333:alarm:checkout-silent"] },
        },
        {
          type: "metric",
          properties: {
            region: "us-east-1",
            metrics: [["Shop/Checkout", "DeclinedCards"]],
            stat: "Sum",
          },
        },
      ],
    }),
  });
}
