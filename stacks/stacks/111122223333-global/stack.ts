import { CloudwatchDashboard } from "@cdktf/provider-aws/lib/cloudwatch-dashboard";
import type { Construct } from "constructs";
import { accounts } from "../../constants";
import { AwsStack } from "../../lib/aws-stack";
import { addCdn } from "./cdn";
import { addDns } from "./dns";
import { addIam } from "./iam";

export default class Stack extends AwsStack {
  constructor(scope: Construct, id: string) {
    super(scope, id, { account: accounts.endingIn3333 });

    const { account } = this;

    addIam(this);

    new CloudwatchDashboard(this, "checkout_dashboard", {
      dashboardName: "checkout",
      dashboardBody: JSON.stringify({
        widgets: [
          {
            type: "alarm",
            width: 24,
            height: 2,
            properties: { alarms: [`arn:aws:cloudwatch:us-east-1:${account}:alarm:checkout-silent`] },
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

    const cdn = addCdn(this);
    addDns(this, cdn);
  }
}
