import type { Construct } from "constructs";
import { Vpc } from "../../aws/vpc";

export function backOfficeNetwork(scope: Construct) {
  new Vpc(scope, "back_office_vpc", { cidrBlock: "10.61.0.0/16", tags: { Name: "back-office" } });
}
