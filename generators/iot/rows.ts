import { askedIf, awsDefault, beingDeleted, defineListed, ownedBy, unsupported, type Condition } from "../kit";
import { thing } from "./list-iot";

const iot = { service: "iot", api: "iot" };

export const policy = defineListed({
  type: "aws_iot_policy",
  ...iot,
  operation: "ListPolicies",
  items: "policies",
  id: "{policyName}",
  name: "{policyName}",
  exposes: { name: "{policyName}", arn: "{policyArn}" },
  cloudFormation: "AWS::IoT::Policy",
});

export const thingGroup = defineListed({
  type: "aws_iot_thing_group",
  ...iot,
  operation: "ListThingGroups",
  items: "thingGroups",
  id: "{groupName}",
  name: "{groupName}",
  detail: { operation: "DescribeThingGroup", input: { thingGroupName: "{groupName}" } },
  exposes: { name: "{groupName}", arn: "{groupArn}" },
  rules: [
    {
      when: { present: "detail.queryString" },
      verdict: unsupported("it is a dynamic group, and the provider has no argument for its query"),
    },
  ],
});

export const membership = askedIf(
  { absent: "parent.detail.queryString" },
  defineListed({
    type: "aws_iot_thing_group_membership",
    ...iot,
    parents: [thingGroup],
    operation: "ListThingsInThingGroup",
    input: { thingGroupName: "{parent.groupName}" },
    items: "things",
    id: "{parent.groupName}/{item}",
    suffix: "{item}",
  }),
);

export const principal = defineListed({
  type: "aws_iot_thing_principal_attachment",
  ...iot,
  parents: [thing],
  parentFields: ["thingName"],
  operation: "ListThingPrincipals",
  input: { thingName: "{parent.thingName}" },
  items: "principals",
  id: "{parent.thingName}|{item}",
  suffix: "principal",
});

export const billingGroup = defineListed({
  type: "aws_iot_billing_group",
  ...iot,
  operation: "ListBillingGroups",
  items: "billingGroups",
  id: "{groupName}",
  name: "{groupName}",
  exposes: { arn: "{groupArn}" },
});

export const authorizer = defineListed({
  type: "aws_iot_authorizer",
  ...iot,
  operation: "ListAuthorizers",
  items: "authorizers",
  id: "{authorizerName}",
  name: "{authorizerName}",
  exposes: { name: "{authorizerName}", arn: "{authorizerArn}" },
});

export const domainConfiguration = defineListed({
  type: "aws_iot_domain_configuration",
  ...iot,
  operation: "ListDomainConfigurations",
  items: "domainConfigurations",
  id: "{domainConfigurationName}",
  name: "{domainConfigurationName}",
  exposes: { arn: "{domainConfigurationArn}" },
  rules: [
    {
      when: { field: "domainConfigurationName", prefix: "iot:" },
      verdict: ownedBy("AWS", "its name starts with iot:"),
    },
  ],
});

export const provisioningTemplate = defineListed({
  type: "aws_iot_provisioning_template",
  ...iot,
  operation: "ListProvisioningTemplates",
  items: "templates",
  id: "{templateName}",
  name: "{templateName}",
  exposes: { arn: "{templateArn}" },
});

export const ruleDestination = defineListed({
  type: "aws_iot_topic_rule_destination",
  ...iot,
  operation: "ListTopicRuleDestinations",
  items: "destinationSummaries",
  id: "{arn}",
  name: "{arn|last}",
  exposes: { arn: "{arn}" },
  vpcId: "{vpcDestinationSummary.vpcId}",
  rules: [
    { when: { field: "status", equals: "DELETING" }, verdict: beingDeleted("its status says so") },
    {
      when: { absent: "vpcDestinationSummary" },
      verdict: unsupported("the provider describes only destinations in a VPC"),
    },
  ],
});

export const events = defineListed({
  type: "aws_iot_event_configurations",
  ...iot,
  operation: "DescribeEventConfigurations",
  id: "{region}",
  name: "events",
  rules: [
    {
      when: { not: { field: "eventConfigurations.*.value.Enabled", equals: true } },
      verdict: awsDefault("every event is off"),
    },
  ],
});

const isIndexing: Condition = {
  any: [
    { field: "thingIndexingConfiguration.thingIndexingMode", differs: "OFF" },
    { field: "thingGroupIndexingConfiguration.thingGroupIndexingMode", differs: "OFF" },
  ],
};

export const indexing = defineListed({
  type: "aws_iot_indexing_configuration",
  ...iot,
  operation: "GetIndexingConfiguration",
  id: "{region}",
  name: "indexing",
  rules: [{ when: { not: isIndexing }, verdict: awsDefault("it is off") }],
});
