import type { Construct } from "constructs";
import { accounts } from "../../constants";
import { Environment } from "../../constructs/environment";
import { AwsStack } from "../../lib/aws-stack";
import { addOperations } from "./operations";

export default class Stack extends AwsStack {
  constructor(scope: Construct, id: string) {
    super(scope, id, {
      account: accounts.endingIn9999,
      defaultTags: { CostCenter: "4711", Environment: "prod", Project: "shop" },
    });

    const environment = new Environment(this, "prod", {
      retentionInDays: 90,
      domain: "shop.example.com",
      vpcCidrBlock: "10.20.0.0/16",
      cartsDeletionProtectionEnabled: true,
      databaseInstanceClass: "db.m7g.large",
      databaseMultiAz: true,
      desiredCount: 3,
      imageVersion: "4.2.0",
    });

    addOperations(this, environment);
  }
}
