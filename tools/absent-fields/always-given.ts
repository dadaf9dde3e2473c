/**
 * The starts of the cases that crash the provider or replace the object, and that no record guards against. No object of
 * that kind can exist without the field. That is a language model's reading of AWS's API reference.
 */
export const alwaysGiven: readonly string[] = [
  "aws_cloudfront_distribution GetDistribution LastModifiedTime",
  "aws_cloudfront_origin_access_control GetOriginAccessControl OriginAccessControlConfig",
  "aws_lambda_event_source_mapping GetEventSourceMapping EventSourceArn",
  "aws_launch_configuration DescribeImages",
  "aws_launch_configuration DescribeLaunchConfigurations LaunchConfigurations.BlockDeviceMappings.",
  "aws_network_interface_attachment DescribeNetworkInterfaces",
  "aws_resourcegroups_group GetGroupQuery GroupQuery.ResourceQuery",
  "aws_route53_zone GetHostedZone DelegationSet",
  "aws_route53_zone ListResourceRecordSets",
  "aws_s3_bucket GetBucketAcl AccessControlList.Grant.Grantee",
  "aws_s3_bucket GetBucketReplication Rule.Destination.ReplicationTime.Time",
  "aws_s3_bucket_object_lock_configuration GetObjectLockConfiguration ObjectLockEnabled",
  "aws_secretsmanager_secret DescribeSecret Name",
];
