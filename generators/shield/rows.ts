import { defineListed, ownedBy } from "../kit";

// Without a subscription, every call answers that nothing is found.
const shield = { service: "shield", api: "shield", noneOn: ["ResourceNotFoundException"] };

const home = { scope: "global", regions: ["us-east-1"] } as const;

export const subscription = defineListed({
  type: "aws_shield_subscription",
  ...shield,
  operation: "DescribeSubscription",
  items: "Subscription",
  ...home,
  id: "{account}",
  name: "shield",
});

export const proactiveEngagement = defineListed({
  type: "aws_shield_proactive_engagement",
  ...shield,
  operation: "DescribeSubscription",
  items: "Subscription",
  ...home,
  exists: { field: "ProactiveEngagementStatus", equals: ["ENABLED", "PENDING"] },
  id: "{account}",
  name: "shield",
});

export const protection = defineListed({
  type: "aws_shield_protection",
  ...shield,
  operation: "ListProtections",
  items: "Protections",
  ...home,
  id: "{Id}",
  name: "{Name}",
  exposes: { id: "{Id}", arn: "{ProtectionArn}" },
  rules: [{ when: { field: "Name", prefix: "FMManaged" }, verdict: ownedBy("Firewall Manager", "its name says so") }],
});

export const healthCheck = defineListed({
  type: "aws_shield_protection_health_check_association",
  ...shield,
  operation: "ListProtections",
  items: "Protections.HealthCheckIds",
  ...home,
  id: "{outer.Id}+arn:{partition}:route53:::healthcheck/{item}",
  name: "{outer.Name}",
});

export const automaticResponse = defineListed({
  type: "aws_shield_application_layer_automatic_response",
  ...shield,
  operation: "ListProtections",
  items: "Protections.ApplicationLayerAutomaticResponseConfiguration",
  ...home,
  exists: { field: "Status", equals: "ENABLED" },
  id: "{outer.ResourceArn}",
  name: "{outer.Name}",
  rules: [
    {
      when: { field: "outer.Name", prefix: "FMManaged" },
      verdict: ownedBy("Firewall Manager", "its protection's name says so"),
    },
  ],
});

export const protectionGroup = defineListed({
  type: "aws_shield_protection_group",
  ...shield,
  operation: "ListProtectionGroups",
  items: "ProtectionGroups",
  ...home,
  id: "{ProtectionGroupId}",
  name: "{ProtectionGroupId}",
});

export const responseTeamRole = defineListed({
  type: "aws_shield_drt_access_role_arn_association",
  ...shield,
  operation: "DescribeDRTAccess",
  ...home,
  exists: { present: "RoleArn" },
  id: "{account}",
  name: "response team",
});

export const responseTeamBucket = defineListed({
  type: "aws_shield_drt_access_log_bucket_association",
  ...shield,
  operation: "DescribeDRTAccess",
  items: "LogBucketList",
  ...home,
  id: "{item}",
  name: "{item}",
});
