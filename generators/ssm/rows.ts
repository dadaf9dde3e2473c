import { beingDeleted, defineListed, ownedBy, unsupported } from "../kit";

export const document = defineListed({
  type: "aws_ssm_document",
  service: "ssm",
  api: "ssm",
  operation: "ListDocuments",
  // Without the filter, AWS lists its own public documents too.
  input: { Filters: [{ Key: "Owner", Values: ["Self"] }] },
  items: "DocumentIdentifiers",
  id: "{Name}",
  name: "{Name}",
  tags: "Tags",
  exposes: { name: "{Name}", arn: "arn:{partition}:ssm:{region}:{account}:document/{Name}" },
  rules: [
    {
      when: { field: "Name", prefix: "AWSQuickSetup" },
      verdict: ownedBy("Systems Manager Quick Setup", "its name starts with AWSQuickSetup"),
    },
  ],
  arn: { kind: "ssm:document", id: "{rest}" },
  cloudFormation: "AWS::SSM::Document",
});

const ssm = { service: "ssm", api: "ssm" };

/** The names that Quick Setup, Patch Manager, Inspector and GuardDuty give to what they make. */
const serviceMadeName = /^(AWS-?QuickSetup|AWS-PatchNow|SystemAssociationFor)|-do-not-delete$/;
const madeByService = ownedBy("another service", "it has a name that AWS's services give to their own");

export const association = defineListed({
  type: "aws_ssm_association",
  ...ssm,
  operation: "ListAssociations",
  items: "Associations",
  id: "{AssociationId}",
  name: "{AssociationName ?? Name}",
  exposes: { arn: "arn:{partition}:ssm:{region}:{account}:association/{AssociationId}" },
  // A stack owns it through its instance, which the import id does not name.
  traits: { instanceId: "{InstanceId ?? Targets.Values}", document: "{Name}" },
  rules: [
    {
      when: {
        any: [
          { field: "AssociationName", pattern: serviceMadeName },
          { field: "Name", prefix: ["AWSQuickSetup", "AmazonInspector2-", "AmazonGuardDuty-"] },
        ],
      },
      verdict: madeByService,
    },
  ],
});

export const window = defineListed({
  type: "aws_ssm_maintenance_window",
  ...ssm,
  operation: "DescribeMaintenanceWindows",
  items: "WindowIdentities",
  id: "{WindowId}",
  name: "{Name}",
  exposes: { id: "{WindowId}" },
  arn: { kind: "ssm:maintenancewindow", id: "{rest}" },
  cloudFormation: "AWS::SSM::MaintenanceWindow",
});

const ofWindow = { ...ssm, parents: [window], input: { WindowId: "{parent.WindowId}" }, name: "{Name}" };

export const windowTarget = defineListed({
  type: "aws_ssm_maintenance_window_target",
  ...ofWindow,
  operation: "DescribeMaintenanceWindowTargets",
  items: "Targets",
  id: "{parent.WindowId}/{WindowTargetId}",
  exposes: { id: "{WindowTargetId}" },
});

export const windowTask = defineListed({
  type: "aws_ssm_maintenance_window_task",
  ...ofWindow,
  operation: "DescribeMaintenanceWindowTasks",
  items: "Tasks",
  id: "{parent.WindowId}/{WindowTaskId}",
  exposes: { arn: "arn:{partition}:ssm:{region}:{account}:windowtask/{WindowTaskId}" },
});

// Without the filter, AWS lists its own baselines too.
const ownBaselines = {
  ...ssm,
  operation: "DescribePatchBaselines",
  input: { Filters: [{ Key: "OWNER", Values: ["Self"] }] },
  items: "BaselineIdentities",
  id: "{BaselineId|last}",
};

export const patchBaseline = defineListed({
  type: "aws_ssm_patch_baseline",
  ...ownBaselines,
  name: "{BaselineName}",
  exposes: { id: "{BaselineId|last}", arn: "arn:{partition}:ssm:{region}:{account}:patchbaseline/{BaselineId|last}" },
  stock: { rejected_patches_action: "ALLOW_AS_DEPENDENCY" },
  arn: { kind: "ssm:patchbaseline", id: "{rest}" },
});

export const defaultPatchBaseline = defineListed({
  type: "aws_ssm_default_patch_baseline",
  ...ownBaselines,
  exists: { field: "DefaultBaseline", equals: true },
  name: "{OperatingSystem|lower}",
});

export const activation = defineListed({
  type: "aws_ssm_activation",
  ...ssm,
  operation: "DescribeActivations",
  items: "ActivationList",
  id: "{ActivationId}",
  name: "{DefaultInstanceName ?? Description}",
  tags: "Tags",
  rules: [{ when: { field: "Expired", equals: true }, verdict: beingDeleted("it has expired") }],
});

export const dataSync = defineListed({
  type: "aws_ssm_resource_data_sync",
  ...ssm,
  operation: "ListResourceDataSync",
  items: "ResourceDataSyncItems",
  id: "{SyncName}",
  name: "{SyncName}",
  rules: [
    { when: { field: "SyncName", pattern: serviceMadeName }, verdict: madeByService },
    { when: { absent: "S3Destination" }, verdict: unsupported("the provider describes only a sync to S3") },
  ],
});

/** AWS has no listing of the settings. These are the ones that GetServiceSetting documents. */
const settings = [
  "appmanager/appmanager-enabled",
  "automation/customer-script-log-destination",
  "automation/customer-script-log-group-name",
  "automation/enable-adaptive-concurrency",
  "documents/console/public-sharing-permission",
  "managed-instance/activation-tier",
  "managed-instance/default-ec2-instance-management-role",
  "opsinsights/opscenter",
  "parameter-store/default-parameter-tier",
  "parameter-store/high-throughput-enabled",
];

export const serviceSetting = defineListed({
  type: "aws_ssm_service_setting",
  ...ssm,
  operation: "GetServiceSetting",
  input: settings.map((path) => ({ SettingId: `arn:{partition}:ssm:{region}:{account}:servicesetting/ssm/${path}` })),
  noneOn: ["ServiceSettingNotFound"],
  items: "ServiceSetting",
  exists: { field: "Status", differs: "Default" },
  id: "{ARN}",
  name: "{ARN|last}",
  exposes: { arn: "{ARN}" },
  rules: [
    {
      when: { field: "LastModifiedUser", pattern: /\/(AWSServiceRoleFor|AWS-QuickSetup-)/ },
      verdict: ownedBy("another service", "that service's role set it"),
    },
  ],
});
