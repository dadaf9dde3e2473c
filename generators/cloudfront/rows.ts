import { awsDefault, defineListed, defineUnlisted } from "../kit";
import { sharedBy } from "../vpc/row-parts";
import { distribution } from "./distribution";

const cloudfront = { service: "cloudfront", api: "cloudfront", scope: "global" } as const;

export const cloudfrontFunction = defineListed({
  type: "aws_cloudfront_function",
  ...cloudfront,
  operation: "ListFunctions",
  // Every function has this stage, and a published one would be listed again under LIVE.
  input: { Stage: "DEVELOPMENT" },
  items: "FunctionList.Items",
  id: "{Name}",
  name: "{Name}",
  exposes: { arn: "{FunctionMetadata.FunctionARN}" },
  cloudFormation: { type: "AWS::CloudFront::Function", otherId: true, key: "{id|last}" },
});

export const originAccessIdentity = defineListed({
  type: "aws_cloudfront_origin_access_identity",
  ...cloudfront,
  operation: "ListCloudFrontOriginAccessIdentities",
  items: "CloudFrontOriginAccessIdentityList.Items",
  id: "{Id}",
  name: "{Comment}",
  exposes: {
    id: "{Id}",
    cloudfront_access_identity_path: "origin-access-identity/cloudfront/{Id}",
    iam_arn: "arn:{partition}:iam::cloudfront:user/CloudFront Origin Access Identity {Id}",
  },
  offers: ["iam_arn", "cloudfront_access_identity_path"],
  cloudFormation: "AWS::CloudFront::CloudFrontOriginAccessIdentity",
});

export const publicKey = defineListed({
  type: "aws_cloudfront_public_key",
  ...cloudfront,
  operation: "ListPublicKeys",
  items: "PublicKeyList.Items",
  id: "{Id}",
  name: "{Name}",
  exposes: { id: "{Id}" },
});

export const keyGroup = defineListed({
  type: "aws_cloudfront_key_group",
  ...cloudfront,
  operation: "ListKeyGroups",
  items: "KeyGroupList.Items.KeyGroup",
  id: "{Id}",
  name: "{KeyGroupConfig.Name}",
  exposes: { id: "{Id}" },
});

export const keyValueStore = defineListed({
  type: "aws_cloudfront_key_value_store",
  ...cloudfront,
  operation: "ListKeyValueStores",
  items: "KeyValueStoreList.Items",
  holdsData: true,
  id: "{Name}",
  name: "{Name}",
  exposes: { arn: "{ARN}" },
});

export const realtimeLogConfig = defineListed({
  type: "aws_cloudfront_realtime_log_config",
  ...cloudfront,
  operation: "ListRealtimeLogConfigs",
  items: "RealtimeLogConfigs.Items",
  id: "{ARN}",
  name: "{Name}",
  exposes: { arn: "{ARN}" },
});

export const vpcOrigin = defineListed({
  type: "aws_cloudfront_vpc_origin",
  ...cloudfront,
  operation: "ListVpcOrigins",
  items: "VpcOriginList.Items",
  id: "{Id}",
  name: "{Name}",
  exposes: { id: "{Id}", arn: "{Arn}" },
  rules: [sharedBy("AccountId")],
});

export const deploymentPolicy = defineListed({
  type: "aws_cloudfront_continuous_deployment_policy",
  ...cloudfront,
  operation: "ListContinuousDeploymentPolicies",
  items: "ContinuousDeploymentPolicyList.Items.ContinuousDeploymentPolicy",
  id: "{Id}",
  exposes: { id: "{Id}" },
});

export const encryptionConfig = defineListed({
  type: "aws_cloudfront_field_level_encryption_config",
  ...cloudfront,
  operation: "ListFieldLevelEncryptionConfigs",
  items: "FieldLevelEncryptionList.Items",
  id: "{Id}",
  name: "{Comment}",
  exposes: { id: "{Id}" },
});

export const encryptionProfile = defineListed({
  type: "aws_cloudfront_field_level_encryption_profile",
  ...cloudfront,
  operation: "ListFieldLevelEncryptionProfiles",
  items: "FieldLevelEncryptionProfileList.Items",
  id: "{Id}",
  name: "{Name}",
  exposes: { id: "{Id}" },
});

export const monitoring = defineListed({
  type: "aws_cloudfront_monitoring_subscription",
  service: "cloudfront",
  api: "cloudfront",
  parents: [distribution],
  operation: "GetMonitoringSubscription",
  input: { DistributionId: "{parent.summary.Id}" },
  items: "MonitoringSubscription.RealtimeMetricsSubscriptionConfig",
  parentFields: ["summary.Id"],
  noneOn: ["NoSuchMonitoringSubscription"],
  id: "{parent.summary.Id}",
  rules: [
    { when: { field: "RealtimeMetricsSubscriptionStatus", equals: "Disabled" }, verdict: awsDefault("it is off") },
  ],
});

export const unlisted = defineUnlisted({
  aws_cloudfrontkeyvaluestore_key: "Keys are a store's data, and their listing returns the values.",
  aws_cloudfrontkeyvaluestore_keys_exclusive: "Keys are a store's data, and their listing returns the values.",
});
