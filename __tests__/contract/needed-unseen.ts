/** Actions that a type needs although the contract's scans never see it call them. */
export const neededUnseen: Record<string, string[]> = {
  // AWS checks these on the caller's behalf, inside another call.
  aws_efs_mount_target: ["ec2:DescribeNetworkInterfaceAttribute"],
  aws_lambda_function: ["lambda:ListTags"],
  aws_wafv2_web_acl_association: [
    "amplify:ListResourcesForWebACL",
    "apprunner:ListAssociatedServicesForWebAcl",
    "cognito-idp:ListResourcesForWebACL",
    "ec2:DescribeVerifiedAccessInstanceWebAclAssociations",
  ],

  // Called only for an object that is:
  aws_config_remediation_configuration: ["config:DescribeRemediationConfigurations"], // a rule that no service made
  aws_default_route_table: ["ec2:DescribeNetworkInterfaces"], // routing to an interface
  aws_docdb_cluster_instance: ["rds:DescribeDBInstances"], // in a DocumentDB cluster
  aws_flow_log: ["ec2:DescribeNetworkInterfaces"], // logging an interface
  aws_instance: ["ec2:DescribeLaunchTemplateVersions"], // launched from a template
  aws_internet_gateway: ["ec2:DescribeVpcs"], // attached and untagged
  aws_kms_replica_key: ["kms:DescribeKey", "kms:GetKeyPolicy", "kms:ListAliases", "kms:ListResourceTags"], // a replica
  aws_resourcegroups_resource: ["resource-groups:ListGroupResources"], // a pool of capacity reservations
  aws_route_table: ["ec2:DescribeNatGateways"], // without a subnet
  aws_s3_bucket: ["s3:GetBucketLocation"], // listed without its region
  aws_secretsmanager_secret: ["secretsmanager:DescribeSecret"], // replicated
  aws_vpc: ["ec2:DescribeDhcpOptions"], // a default VPC with DHCP options
};
