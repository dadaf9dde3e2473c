import type { Construct } from "constructs";
import { accounts } from "../../constants";
import { Environment } from "../../constructs/environment";
import { AwsStack } from "../../lib/aws-stack";

export default class Stack extends AwsStack {
  constructor(scope: Construct, id: string) {
    super(scope, id, {
      account: accounts.endingIn9999,
      defaultTags: { CostCenter: "4711", Environment: "staging", Project: "shop" },
    });

    const { region } = this;

    new Environment(this, "staging", {
      retentionInDays: 14,
      domain: "staging.shop.example.com",
      vpcCidrBlock: "10.10.0.0/16",
      databaseInstanceClass: "db.t4g.micro",
      databaseAvailabilityZone: `${region}a`,
      desiredCount: 1,
      imageVersion: "4.3.0",
    });
  }
}
