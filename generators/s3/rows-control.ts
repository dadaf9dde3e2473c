import { beingDeleted, defineListed, defineUnlisted, ownedBy } from "../kit";

/** Directory buckets have endpoints of their own, which these regions are known to have. */
const expressRegions = [
  "ap-northeast-1",
  "ap-south-1",
  "eu-north-1",
  "eu-west-1",
  "us-east-1",
  "us-east-2",
  "us-west-2",
];

/** Every region is asked, since AWS adds more. Only in a known one is a host that does not resolve a fault. */
const noExpressEndpoint = [
  {
    name: "ENOTFOUND",
    message: new RegExp(`s3express-control[\\w-]*\\.(?!(dualstack\\.)?(${expressRegions.join("|")})\\.)`),
  },
];

const s3 = { service: "s3", api: "s3control" };

export const directoryBucket = defineListed({
  type: "aws_s3_directory_bucket",
  ...s3,
  api: "s3",
  noneOn: noExpressEndpoint,
  operation: "ListDirectoryBuckets",
  action: "s3express:ListAllMyDirectoryBuckets",
  items: "Buckets",
  id: "{Name}",
  name: "{Name|before --}",
  exposes: { bucket: "{Name}", arn: "arn:{partition}:s3express:{region}:{account}:bucket/{Name}" },
  holdsData: true,
});

export const accessPoint = defineListed({
  type: "aws_s3_access_point",
  ...s3,
  operation: "ListAccessPoints",
  input: { AccountId: "{account}" },
  items: "AccessPointList",
  id: "{account}:{Name}",
  name: "{Name}",
  vpcId: "{VpcConfiguration.VpcId}",
  exposes: { arn: "{AccessPointArn}", alias: "{Alias}" },
  misses: "Access points of directory buckets.",
});

const control = { service: "s3control", api: "s3control" };

export const accessPointScope = defineListed({
  type: "aws_s3control_directory_bucket_access_point_scope",
  ...control,
  noneOn: noExpressEndpoint,
  operation: "ListAccessPointsForDirectoryBuckets",
  action: "s3express:ListAccessPointsForDirectoryBuckets",
  input: { AccountId: "{account}" },
  items: "AccessPointList",
  detail: {
    operation: "GetAccessPointScope",
    action: "s3express:GetAccessPointScope",
    input: { Name: "{Name}", AccountId: "{account}" },
  },
  exists: { any: [{ present: "detail.Scope.Prefixes" }, { present: "detail.Scope.Permissions" }] },
  id: "{Name},{account}",
  name: "{Name|before --}",
});

export const objectLambdaAccessPoint = defineListed({
  type: "aws_s3control_object_lambda_access_point",
  ...control,
  operation: "ListAccessPointsForObjectLambda",
  input: { AccountId: "{account}" },
  items: "ObjectLambdaAccessPointList",
  id: "{account}:{Name}",
  name: "{Name}",
  exposes: { name: "{Name}", arn: "{ObjectLambdaAccessPointArn}" },
});

export const objectLambdaPolicy = defineListed({
  type: "aws_s3control_object_lambda_access_point_policy",
  ...control,
  parents: [objectLambdaAccessPoint],
  operation: "GetAccessPointPolicyForObjectLambda",
  input: { AccountId: "{account}", Name: "{parent.Name}" },
  noneOn: ["NoSuchAccessPointPolicy"],
  exists: { present: "Policy" },
  id: "{account}:{parent.Name}",
});

export const multiRegionAccessPoint = defineListed({
  type: "aws_s3control_multi_region_access_point",
  ...control,
  scope: "global",
  regions: ["us-west-2"],
  operation: "ListMultiRegionAccessPoints",
  input: { AccountId: "{account}" },
  items: "AccessPoints",
  id: "{account}:{Name}",
  name: "{Name}",
  exposes: { alias: "{Alias}", arn: "arn:{partition}:s3::{account}:accesspoint/{Alias}" },
  rules: [
    {
      when: { field: "Status", equals: ["DELETING", "PARTIALLY_DELETED"] },
      verdict: beingDeleted("its state says so"),
    },
  ],
});

export const multiRegionPolicy = defineListed({
  type: "aws_s3control_multi_region_access_point_policy",
  ...control,
  parents: [multiRegionAccessPoint],
  operation: "GetMultiRegionAccessPointPolicy",
  input: { AccountId: "{account}", Name: "{parent.Name}" },
  items: "Policy",
  exists: { present: "Established.Policy" },
  id: "{account}:{parent.Name}",
});

export const storageLens = defineListed({
  type: "aws_s3control_storage_lens_configuration",
  ...control,
  operation: "ListStorageLensConfigurations",
  input: { AccountId: "{account}" },
  items: "StorageLensConfigurationList",
  exists: { not: { field: "HomeRegion", differs: "{region}" } },
  id: "{account}:{Id}",
  name: "{Id}",
  exposes: { arn: "{StorageLensArn}" },
  rules: [
    {
      when: { field: "Id", equals: "default-account-dashboard" },
      verdict: ownedBy("AWS", "it is the dashboard that every account has"),
    },
  ],
});

export const grantsInstance = defineListed({
  type: "aws_s3control_access_grants_instance",
  ...control,
  operation: "ListAccessGrantsInstances",
  input: { AccountId: "{account}" },
  items: "AccessGrantsInstancesList",
  exists: { field: "AccessGrantsInstanceArn", prefix: "arn:{partition}:s3:{region}:{account}:" },
  id: "{account}",
  name: "{AccessGrantsInstanceId}",
  exposes: { access_grants_instance_arn: "{AccessGrantsInstanceArn}" },
});

export const grantsPolicy = defineListed({
  type: "aws_s3control_access_grants_instance_resource_policy",
  ...control,
  parents: [grantsInstance],
  operation: "GetAccessGrantsInstanceResourcePolicy",
  input: { AccountId: "{account}" },
  noneOn: ["AccessGrantsInstanceResourcePolicyNotExists", "AccessGrantsInstanceResourcePolicyNotExistsError"],
  exists: { present: "Policy" },
  id: "{account}",
});

export const grantsLocation = defineListed({
  type: "aws_s3control_access_grants_location",
  ...control,
  parents: [grantsInstance],
  operation: "ListAccessGrantsLocations",
  input: { AccountId: "{account}" },
  items: "AccessGrantsLocationsList",
  id: "{account},{AccessGrantsLocationId}",
  suffix: "{AccessGrantsLocationId}",
  exposes: {
    access_grants_location_id: "{AccessGrantsLocationId}",
    access_grants_location_arn: "{AccessGrantsLocationArn}",
  },
});

export const grant = defineListed({
  type: "aws_s3control_access_grant",
  ...control,
  parents: [grantsInstance],
  operation: "ListAccessGrants",
  input: { AccountId: "{account}" },
  items: "AccessGrantsList",
  id: "{account},{AccessGrantId}",
  suffix: "{Grantee.GranteeIdentifier|last}",
  exposes: { access_grant_arn: "{AccessGrantArn}" },
});

const outposts = { service: "s3outposts", api: "s3outposts" };

export const outpostsEndpoint = defineListed({
  type: "aws_s3outposts_endpoint",
  ...outposts,
  operation: "ListEndpoints",
  items: "Endpoints",
  id: "{EndpointArn},{SecurityGroupId},{SubnetId}",
  name: "{EndpointArn|last}",
  vpcId: "{VpcId}",
  exposes: { arn: "{EndpointArn}" },
  rules: [{ when: { field: "Status", equals: "Deleting" }, verdict: beingDeleted("its state says so") }],
});

export const unlisted = defineUnlisted({
  aws_s3control_access_point_policy: "The policy argument of aws_s3_access_point holds it.",
  aws_s3control_bucket:
    "Buckets on Outposts are listed only by Outpost, and an Outpost is not a type that can be imported.",
  aws_s3control_bucket_lifecycle_configuration: "It belongs to a bucket on an Outpost, and those are not discovered.",
  aws_s3control_bucket_policy: "It belongs to a bucket on an Outpost, and those are not discovered.",
});
