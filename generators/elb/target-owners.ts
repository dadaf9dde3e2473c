import { AutoScalingClient, paginateDescribeAutoScalingGroups } from "@aws-sdk/client-auto-scaling";
import type { Service } from "@aws-sdk/client-ecs";
import { allServices, SERVICE_PERMISSIONS } from "../ecs/listings";
import { listAll, orUnknown, ownedBy, shared, type Verdict } from "../kit";

export const TARGET_OWNER_PERMISSIONS = ["autoscaling:DescribeAutoScalingGroups", ...SERVICE_PERMISSIONS];

/** Who registers the targets, by target group ARN or by the name of a classic load balancer. */
export const targetOwners = shared(async (aws) => {
  const [groups, services] = await Promise.all([
    listAll(
      aws.client(AutoScalingClient),
      paginateDescribeAutoScalingGroups,
      { MaxRecords: 100 },
      (page) => page.AutoScalingGroups,
    ),
    allServices(aws),
  ]);
  const owners = new Map<string, Verdict>();
  for (const { AutoScalingGroupName, TargetGroupARNs = [], LoadBalancerNames = [] } of groups) {
    const verdict = ownedBy("Auto Scaling", `the group ${orUnknown(AutoScalingGroupName)} registers its instances`);
    for (const key of [...TargetGroupARNs, ...LoadBalancerNames]) owners.set(key, verdict);
  }
  for (const service of services) {
    const verdict = ownedBy("ECS", `the service ${orUnknown(service.serviceName)} registers its tasks`);
    for (const key of balancedBy(service)) owners.set(key, verdict);
  }
  return owners;
});

/** The target groups that blue/green deployments move traffic between, each with the service that does it. */
export const trafficShifters = shared(async (aws) => {
  const shifters = new Map<string, string>();
  for (const service of await allServices(aws)) {
    const byCodeDeploy = service.deploymentController?.type === "CODE_DEPLOY";
    if (!byCodeDeploy && !service.loadBalancers?.some((balancer) => balancer.advancedConfiguration)) continue;
    for (const key of balancedBy(service)) shifters.set(key, byCodeDeploy ? "CodeDeploy" : "ECS");
  }
  return shifters;
});

function balancedBy(service: Service): string[] {
  return [service, ...(service.taskSets ?? [])]
    .flatMap(({ loadBalancers }) => loadBalancers ?? [])
    .flatMap((balancer) => [
      balancer.targetGroupArn ?? balancer.loadBalancerName,
      balancer.advancedConfiguration?.alternateTargetGroupArn,
    ])
    .filter((key) => key !== undefined);
}
