import { awsDefault, beingDeleted, defineListed, unsupported } from "../kit";

const connect = { service: "connect", api: "connect" };

export const instance = defineListed({
  type: "aws_connect_instance",
  ...connect,
  operation: "ListInstances",
  items: "InstanceSummaryList",
  id: "{Id}",
  name: "{InstanceAlias}",
  exposes: { id: "{Id}", arn: "{Arn}" },
  holdsData: true,
});

const ofInstance = { InstanceId: "{parent.Id}" };

const stockFlows = [
  "Default agent hold",
  "Default agent transfer",
  "Default agent whisper",
  "Default customer hold",
  "Default customer queue",
  "Default customer whisper",
  "Default outbound",
  "Default queue transfer",
  "Sample AB test",
  "Sample after contact work flow",
  "Sample customer queue priority",
  "Sample disconnect flow",
  "Sample inbound flow (first contact experience)",
  "Sample interruptible queue flow with callback",
  "Sample Lambda integration",
  "Sample note for screenpop",
  "Sample queue configurations flow",
  "Sample queue customer",
  "Sample recording behavior",
  "Sample secure input with agent",
  "Sample secure input with no agent",
];

export const contactFlow = defineListed({
  type: "aws_connect_contact_flow",
  ...connect,
  parents: [instance],
  operation: "ListContactFlows",
  input: { ...ofInstance, MaxResults: 1000 },
  items: "ContactFlowSummaryList",
  id: "{parent.Id}:{Id}",
  name: "{Name}",
  exposes: { contact_flow_id: "{Id}", arn: "{Arn}" },
  rules: [
    {
      when: { field: "Name", equals: stockFlows },
      verdict: awsDefault("Connect gives every instance one of this name"),
    },
    {
      when: { field: "ContactFlowStatus", equals: "SAVED" },
      verdict: unsupported("the provider reads only a published flow"),
    },
  ],
});

export const contactFlowModule = defineListed({
  type: "aws_connect_contact_flow_module",
  ...connect,
  parents: [instance],
  operation: "ListContactFlowModules",
  input: { ...ofInstance, MaxResults: 1000 },
  items: "ContactFlowModulesSummaryList",
  id: "{parent.Id}:{Id}",
  name: "{Name}",
  exposes: { contact_flow_module_id: "{Id}", arn: "{Arn}" },
});

export const hoursOfOperation = defineListed({
  type: "aws_connect_hours_of_operation",
  ...connect,
  parents: [instance],
  operation: "ListHoursOfOperations",
  input: { ...ofInstance, MaxResults: 1000 },
  items: "HoursOfOperationSummaryList",
  id: "{parent.Id}:{Id}",
  name: "{Name}",
  exposes: { hours_of_operation_id: "{Id}", arn: "{Arn}" },
  rules: [
    {
      when: { field: "Name", equals: "Basic Hours" },
      verdict: awsDefault("Connect gives every instance one of this name"),
    },
  ],
});

export const queue = defineListed({
  type: "aws_connect_queue",
  ...connect,
  parents: [instance],
  operation: "ListQueues",
  input: { ...ofInstance, QueueTypes: ["STANDARD"], MaxResults: 1000 },
  items: "QueueSummaryList",
  id: "{parent.Id}:{Id}",
  name: "{Name}",
  exposes: { queue_id: "{Id}", arn: "{Arn}" },
  rules: [
    {
      when: { field: "Name", equals: "BasicQueue" },
      verdict: awsDefault("Connect gives every instance one of this name"),
    },
  ],
});

export const quickConnect = defineListed({
  type: "aws_connect_quick_connect",
  ...connect,
  parents: [instance],
  operation: "ListQuickConnects",
  input: { ...ofInstance, MaxResults: 1000 },
  items: "QuickConnectSummaryList",
  id: "{parent.Id}:{Id}",
  name: "{Name}",
  exposes: { quick_connect_id: "{Id}", arn: "{Arn}" },
});

export const routingProfile = defineListed({
  type: "aws_connect_routing_profile",
  ...connect,
  parents: [instance],
  operation: "ListRoutingProfiles",
  input: { ...ofInstance, MaxResults: 1000 },
  items: "RoutingProfileSummaryList",
  id: "{parent.Id}:{Id}",
  name: "{Name}",
  exposes: { routing_profile_id: "{Id}", arn: "{Arn}" },
  rules: [
    {
      when: { field: "Name", equals: "Basic Routing Profile" },
      verdict: awsDefault("Connect gives every instance one of this name"),
    },
  ],
});

export const securityProfile = defineListed({
  type: "aws_connect_security_profile",
  ...connect,
  parents: [instance],
  operation: "ListSecurityProfiles",
  input: { ...ofInstance, MaxResults: 1000 },
  items: "SecurityProfileSummaryList",
  id: "{parent.Id}:{Id}",
  name: "{Name}",
  exposes: { security_profile_id: "{Id}", arn: "{Arn}" },
  rules: [
    {
      when: { field: "Name", equals: ["Admin", "Agent", "CallCenterManager", "QualityAnalyst"] },
      verdict: awsDefault("Connect gives every instance one of this name"),
    },
  ],
});

export const user = defineListed({
  type: "aws_connect_user",
  ...connect,
  parents: [instance],
  operation: "ListUsers",
  input: { ...ofInstance, MaxResults: 1000 },
  items: "UserSummaryList",
  id: "{parent.Id}:{Id}",
  name: "{Username}",
  exposes: { user_id: "{Id}", arn: "{Arn}" },
});

export const userHierarchyGroup = defineListed({
  type: "aws_connect_user_hierarchy_group",
  ...connect,
  parents: [instance],
  operation: "ListUserHierarchyGroups",
  input: { ...ofInstance, MaxResults: 1000 },
  items: "UserHierarchyGroupSummaryList",
  id: "{parent.Id}:{Id}",
  name: "{Name}",
  exposes: { hierarchy_group_id: "{Id}", arn: "{Arn}" },
});

export const userHierarchyStructure = defineListed({
  type: "aws_connect_user_hierarchy_structure",
  ...connect,
  parents: [instance],
  operation: "DescribeUserHierarchyStructure",
  input: ofInstance,
  items: "HierarchyStructure",
  exists: { present: "LevelOne" },
  id: "{parent.Id}",
});

export const vocabulary = defineListed({
  type: "aws_connect_vocabulary",
  ...connect,
  parents: [instance],
  operation: "SearchVocabularies",
  input: { ...ofInstance, MaxResults: 100 },
  items: "VocabularySummaryList",
  id: "{parent.Id}:{Id}",
  name: "{Name}",
  exposes: { vocabulary_id: "{Id}", arn: "{Arn}" },
  rules: [{ when: { field: "State", equals: "DELETE_IN_PROGRESS" }, verdict: beingDeleted("its State says so") }],
});
