import type { Construct } from "constructs";
import { accounts } from "../../constants";
import { AwsStack } from "../../lib/aws-stack";
import { addContainers } from "./containers";
import { addDns } from "./dns";
import { addResources } from "./resources";

export default class Stack extends AwsStack {
  constructor(scope: Construct, id: string) {
    super(scope, id, {
      account: accounts.endingIn9999,
      defaultTags: { CostCenter: "4711", Environment: "shared", Project: "shop" },
    });

    const containers = addContainers(this);
    addResources(this, containers);
    addDns(this);
  }
}
