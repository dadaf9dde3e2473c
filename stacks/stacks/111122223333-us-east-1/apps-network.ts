import type { Construct } from "constructs";
import { Subnet } from "../../aws/subnet";
import { Vpc } from "../../aws/vpc";

export function appsNetwork(scope: Construct) {
  const apps = new Vpc(scope, "apps", { cidrBlock: "10.61.0.0/16", tags: { Environment: "production", Name: "apps" } });

  const appsPrivateA = new Subnet(scope, "apps_private_a", {
    vpcId: apps.id,
    cidrBlock: "10.61.0.0/20",
    availabilityZone: "us-east-1a",
    tags: { Name: "apps-private-a" },
  });

  const appsPrivateB = new Subnet(scope, "apps_private_b", {
    vpcId: apps.id,
    cidrBlock: "10.61.16.0/20",
    availabilityZone: "us-east-1b",
    tags: { Name: "apps-private-b" },
  });

  return { apps, appsPrivateA, appsPrivateB };
}
