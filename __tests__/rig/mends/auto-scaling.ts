import { type Call, defineMends, edit, list } from "../mend";
import { isTree, type Tree, type Value } from "../tree";

/** Auto Scaling describes an object in the words that made it, so the request gives back what moto forgets. */

function asReply(value: Value): Value {
  if (Array.isArray(value)) return { member: value.map(asReply) };
  return isTree(value) ? Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, asReply(inner)])) : value;
}

const keyOf = (call: Call, kind: string, item: Tree) =>
  `${call.region} ${kind} ${item.AutoScalingGroupName} ${item[kind]}`;
const recall = (call: Call, kind: string, item: Tree) => call.state("auto scaling").get(keyOf(call, kind, item));

function remember(nameField: string) {
  return edit((_body, call) => {
    const { Action, Version, ...input } = call.input;
    call.state("auto scaling").set(keyOf(call, nameField, input), asReply(input));
  });
}

function rememberGroup(fields: (input: Tree) => Tree) {
  return edit((_body, call) => {
    const merged = { ...recall(call, "group", call.input), ...asReply(fields(call.input)) };
    call.state("auto scaling").set(keyOf(call, "group", call.input), merged);
  });
}

const lostSettings = [
  "AvailabilityZoneDistribution",
  "CapacityReservationSpecification",
  "DefaultInstanceWarmup",
  "DesiredCapacityType",
  "HealthCheckGracePeriod",
  "InstanceMaintenancePolicy",
  "MaxInstanceLifetime",
  "MixedInstancesPolicy",
  "TrafficSources",
];
const rememberSettings = rememberGroup((input) =>
  Object.fromEntries(Object.entries(input).filter(([name]) => lostSettings.includes(name))),
);

export const autoScaling = defineMends("autoscaling", {
  CreateAutoScalingGroup: rememberSettings,
  UpdateAutoScalingGroup: rememberSettings,
  PutWarmPool: rememberGroup(({ MinSize, MaxGroupPreparedCapacity, PoolState = "Stopped", InstanceReusePolicy }) => ({
    WarmPoolConfiguration: { MinSize, MaxGroupPreparedCapacity, PoolState, InstanceReusePolicy },
  })),
  DescribeAutoScalingGroups: edit((body, call) => {
    for (const group of list(body, "AutoScalingGroups", "member")) {
      group.CapacityReservationSpecification = { CapacityReservationPreference: "default" };
      group.AvailabilityZoneDistribution = { CapacityDistributionStrategy: "balanced-best-effort" };
      Object.assign(group, recall(call, "group", group));
    }
  }),

  PutScalingPolicy: remember("PolicyName"),
  DescribePolicies: edit((body, call) => {
    const policies = list(body, "ScalingPolicies", "member");
    policies.forEach((policy, n) => {
      const { PolicyARN, PolicyType, Alarms } = policy;
      const made = recall(call, "PolicyName", policy);
      policies[n] = { ...(made ? { PolicyARN, PolicyType, Alarms } : policy), Enabled: true, ...made };
    });
  }),

  PutLifecycleHook: remember("LifecycleHookName"),
  DescribeLifecycleHooks: edit((body, call) => {
    for (const hook of list(body, "LifecycleHooks", "member")) {
      const made = recall(call, "LifecycleHookName", hook);
      if (made) Object.assign(hook, { NotificationTargetARN: undefined, RoleARN: undefined }, made);
    }
  }),

  CreateLaunchConfiguration: remember("LaunchConfigurationName"),
  DescribeLaunchConfigurations: edit((body, call) => {
    for (const launch of list(body, "LaunchConfigurations", "member")) {
      const made = recall(call, "LaunchConfigurationName", launch);
      if (made) Object.assign(launch, { InstanceMonitoring: { Enabled: true } }, made);
    }
  }),
});

export const applicationAutoScaling = defineMends("application-autoscaling", {
  RegisterScalableTarget: edit((body, { params, state }) => {
    if (params.Tags) state("scalable target tags").set(body.ScalableTargetARN, params.Tags);
  }),
  ListTagsForResource: (call) =>
    call.answer({ Tags: call.state("scalable target tags").get(call.params.ResourceARN) ?? {} }),
  DescribeScalableTargets: edit((body) => {
    for (const target of list(body, "ScalableTargets")) {
      target.SuspendedState = {
        DynamicScalingInSuspended: false,
        DynamicScalingOutSuspended: false,
        ScheduledScalingSuspended: false,
        ...target.SuspendedState,
      };
    }
  }),

  // Moto knows no predictive policy.
  async PutScalingPolicy(call, next) {
    if (call.params.PolicyType !== "PredictiveScaling") return undefined;
    const asked = { ...call.params };
    Object.assign(call.params, { PolicyType: "StepScaling", StepScalingPolicyConfiguration: {} });
    call.state("predictive policies").set((await next()).body.PolicyARN, asked);
  },
  DescribeScalingPolicies: edit((body, call) => {
    for (const policy of list(body, "ScalingPolicies")) {
      const asked = call.state("predictive policies").get(policy.PolicyARN);
      if (asked) Object.assign(policy, asked, { StepScalingPolicyConfiguration: undefined });
    }
  }),
});
