import { beingDeleted, defineListed } from "../kit";

const route53 = { service: "route53", api: "route53" };

export const trafficPolicy = defineListed({
  type: "aws_route53_traffic_policy",
  ...route53,
  scope: "global",
  operation: "ListTrafficPolicies",
  items: "TrafficPolicySummaries",
  // The provider reads the latest version whichever the id names, so this id stays the same as versions are added.
  id: "{Id}/1",
  name: "{Name}",
  exposes: { id: "{Id}" },
  stateId: "{id}/1",
  moves: { document: "A new version changes it, and Terraform would then replace the policy with all its versions." },
});

export const trafficPolicyInstance = defineListed({
  type: "aws_route53_traffic_policy_instance",
  ...route53,
  scope: "global",
  operation: "ListTrafficPolicyInstances",
  items: "TrafficPolicyInstances",
  id: "{Id}",
  name: "{Name|host}",
  rules: [{ when: { field: "State", equals: "Deleting" }, verdict: beingDeleted("its state says so") }],
});
