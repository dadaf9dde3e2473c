import type { Template } from "../kit/listed/grammar";

/**
 * One way from a stack's resource to its objects, where the rule of its counterpart has none. They match if `member`
 * and `object` give the same text. Both may use the placeholders of `Counterpart.key`.
 */
export interface Match {
  readonly type: string;
  /** Of the physical id. `{Name}` is that property's value in the deployed template. */
  readonly member: Template;
  /** Of the import id. It may also name the object's traits. */
  readonly object: Template;
  /** A property that holds a list. `member` is filled once for each `{item}` of it. */
  readonly each?: string;
  /** The object is a setting of the resource, so finding it does not mean that the resource was found. */
  readonly isPart?: true;
}

/** Stands for a property's value that cannot be worked out. Unlike an absent one, it takes no default. No id has it. */
export const unknownValue = "(unknown)";

function same(type: string, member = "{id}", object = "{id}"): Match {
  return { type: `aws_${type}`, member, object };
}

function part(type: string, member = "{id}", object = "{id}"): Match {
  return { ...same(type, member, object), isPart: true };
}

/** A region has at most one such object, whatever the stack calls it. */
function sole(type: string): Match {
  return same(type, "sole", "sole");
}

function forEach(property: string, match: Match): Match {
  return { ...match, each: property };
}

const afterAccount = "{id|after :}";
const constraint = same("servicecatalog_constraint");
const connections = [same("codeconnections_connection"), same("codestarconnections_connection")];
const provisioned = part("lambda_provisioned_concurrency_config", "{id|after :function:|split :|join ,}");

/** CloudFormation has more than one name for these objects, or the provider has more than one type. */
const otherNames: Record<string, Match | Match[]> = {
  "ACMPCA::CertificateAuthorityActivation": same("acmpca_certificate_authority_certificate"),
  "ApiGateway::BasePathMappingV2": same(
    "api_gateway_base_path_mapping",
    "{DomainNameArn|last|before +}/{BasePath|or}/{DomainNameArn|after +}",
  ),
  "ApiGateway::DomainNameV2": same("api_gateway_domain_name", "{id|last|split +|join /}"),
  "CodeConnections::Connection": connections,
  "CodeConnections::Host": same("codestarconnections_host"),
  "CodeStarConnections::Connection": connections,
  "Connect::IntegrationAssociation": [
    same("connect_lambda_function_association", "{part1|last},{part3}"),
    same("connect_bot_association", "{part1|last}:{part3|last}:{part3|after :lex:|before :}"),
  ],
  "DevOpsGuru::LogAnomalyDetectionIntegration": sole("devopsguru_service_integration"),
  "DocDB::EventSubscription": same("db_event_subscription"),
  "KinesisAnalytics::Application": same("kinesisanalyticsv2_application", "{id}", "{id|last}"),
  "Lambda::ResourcePolicy": same("lambda_permission", "{id|after :function:}", "{id|before /}"),
  "MSK::BatchScramSecret": same("msk_single_scram_secret_association", "{id}", "{id|before ,}"),
  "Neptune::DBSubnetGroup": same("db_subnet_group", "{id|lower}"),
  "Neptune::EventSubscription": same("db_event_subscription"),
  "PinpointEmail::ConfigurationSet": same("ses_configuration_set"),
  "PinpointEmail::ConfigurationSetEventDestination": same(
    "sesv2_configuration_set_event_destination",
    "{ConfigurationSetName}|{EventDestinationName}",
  ),
  "PinpointEmail::DedicatedIpPool": same("sesv2_dedicated_ip_pool"),
  "PinpointEmail::Identity": [same("ses_email_identity"), same("ses_domain_identity")],
  "RDS::ClusterSnapshot": [same("docdb_cluster_snapshot", "{id|last}"), same("neptune_cluster_snapshot", "{id|last}")],
  "S3Express::AccessPoint": [
    same("s3_access_point", "{id}", afterAccount),
    part("s3control_directory_bucket_access_point_scope", "{id}", "{id|before ,}"),
  ],
  "ServiceCatalog::LaunchNotificationConstraint": constraint,
  "ServiceCatalog::LaunchRoleConstraint": constraint,
  "ServiceCatalog::ResourceUpdateConstraint": constraint,
  "ServiceCatalog::StackSetConstraint": constraint,
  "SSM::DefaultHostManagementConfiguration": same(
    "ssm_service_setting",
    "ssm/managed-instance/default-ec2-instance-management-role",
    "{id|after :servicesetting/}",
  ),
  "StorageGateway::Volume": [same("storagegateway_cached_iscsi_volume"), same("storagegateway_stored_iscsi_volume")],
};

/** Properties that the provider has as resources, and that are not listed as children of the resource's own object. */
const settings: Record<string, Match | Match[]> = {
  "ApiGateway::Deployment": part("api_gateway_stage", "{RestApiId}/{StageName}"),
  "EC2::Instance": [
    forEach("Volumes", part("volume_attachment", "{item.VolumeId}:{id}", "{id|after :}")),
    forEach("SsmAssociations", part("ssm_association", "{id} {item.DocumentName}", "{instanceId} {document}")),
  ],
  "EFS::FileSystem": part("efs_replication_configuration"),
  "ElasticLoadBalancing::LoadBalancer": part("app_cookie_stickiness_policy", "{id}", "{id|before :}"),
  "Events::EventBus": part("cloudwatch_event_bus_policy"),
  "IAM::ManagedPolicy": [
    forEach("Roles", part("iam_role_policy_attachment", "{item}/{id}")),
    forEach("Users", part("iam_user_policy_attachment", "{item}/{id}")),
    forEach("Groups", part("iam_group_policy_attachment", "{item}/{id}")),
  ],
  "Lambda::Alias": provisioned,
  "Lambda::Version": provisioned,
  "Lightsail::Domain": part("lightsail_domain_entry", "{id}", "{id|after ,|before ,}"),
  "RDS::DBProxyTargetGroup": part("db_proxy_target", "{DBProxyName}", "{id|before /}"),
  "Route53::HostedZone": part("route53_query_log", "{id}", "{zoneId}"),
  "Shield::DRTAccess": { ...sole("shield_drt_access_log_bucket_association"), isPart: true },
  "Shield::Protection": [
    part("shield_protection_health_check_association", "{id|last}", "{id|before +}"),
    part("shield_application_layer_automatic_response", "{ResourceArn}"),
  ],
  // Where the template computes the endpoint, each subscription of that protocol counts.
  "SNS::Topic": ["{topic} {protocol} {endpoint}", `{topic} {protocol} ${unknownValue}`].map((object) =>
    forEach("Subscription", part("sns_topic_subscription", "{id} {item.Protocol|lower} {item.Endpoint}", object)),
  ),
  "SSM::PatchBaseline": part("ssm_default_patch_baseline"),
};

/** The physical id identifies the object, in another form than the import id. */
const otherForms: Record<string, Match | Match[]> = {
  "AccessAnalyzer::ArchiveRule": same("accessanalyzer_archive_rule", "{id|after :analyzer/|before /}/{id|last}"),
  "ApiGateway::Account": sole("api_gateway_account"),
  "ApiGateway::BasePathMapping": same("api_gateway_base_path_mapping", "{part1}/{part2|before (none)|or}"),
  "ApiGateway::UsagePlanKey": same("api_gateway_usage_plan_key", "{id|after :}/{id|before :}"),
  "AppSync::ChannelNamespace": same("appsync_channel_namespace", "{id|after :apis/|before /},{id|last}"),
  "AppSync::Type": same("appsync_type", "{id|after :apis/|before /}:SDL:{id|last}"),
  "AutoScalingPlans::ScalingPlan": [
    same("autoscalingplans_scaling_plan", "{part2}"),
    same("autoscalingplans_scaling_plan", "{id|after :scalingPlanName/|before :}"),
  ],
  "Bedrock::GuardrailVersion": same("bedrock_guardrail_version", "{part1|last},{part2}", "{id|last}"),
  "Budgets::BudgetsAction": same("budgets_budget_action", "{part1}:{part2}", afterAccount),
  "CloudFormation::StackSet": same("cloudformation_stack_set", "{id|before :}"),
  "Cognito::UserPoolRiskConfigurationAttachment": same("cognito_risk_configuration", "{part1}:{part2}", "{id}:ALL"),
  "Connect::InstanceStorageConfig": same("connect_instance_storage_config", "{part1|last}:{part2}:{part3}"),
  "Connect::UserHierarchyStructure": same("connect_user_hierarchy_structure", "{id|after :instance/|before /}"),
  "EC2::ClientVpnTargetNetworkAssociation": same("ec2_client_vpn_network_association", "{id}", "{id|after ,}"),
  "EC2::GatewayRouteTableAssociation": same("route_table_association", "{id}", "{id|before /}"),
  "EC2::IPAMAllocation": same("vpc_ipam_pool_cidr_allocation", "{part2}_{part1}"),
  "EC2::SnapshotBlockPublicAccess": sole("ebs_snapshot_block_public_access"),
  "EC2::TransitGatewayPolicyTableAssociation": same("ec2_transit_gateway_policy_table_association", "{parts|join _}"),
  "EC2::VPCBlockPublicAccessOptions": sole("vpc_block_public_access_options"),
  "EKS::IdentityProviderConfig": same("eks_identity_provider_config", "{part2}:{part1}"),
  "EMR::InstanceFleetConfig": same("emr_instance_fleet", "{id}", "{id|last}"),
  "EMR::InstanceGroupConfig": same("emr_instance_group", "{id}", "{id|last}"),
  "Glue::Connection": same("glue_connection", "{id}", afterAccount),
  "GuardDuty::Master": same("guardduty_invite_accepter", "{part1}"),
  "IdentityStore::User": same("identitystore_user", "{id|last}", "{id|last}"),
  "KinesisVideo::Stream": same("kinesis_video_stream", "{id}", "{id|after /|before /}"),
  "LakeFormation::DataLakeSettings": sole("lakeformation_data_lake_settings"),
  "Lambda::LayerVersionPermission": same("lambda_layer_version_permission", "{id|before #}", "{id|split ,|join :}"),
  "Logs::Transformer": same("cloudwatch_log_transformer", "{id|after :log-group:}", "{id|after :log-group:|before :}"),
  "NetworkManager::Device": same("networkmanager_device", "{part2}", "{id|last}"),
  "NetworkManager::Link": same("networkmanager_link", "{part2}", "{id|last}"),
  "NetworkManager::Site": same("networkmanager_site", "{part2}", "{id|last}"),
  "S3Tables::Namespace": same("s3tables_namespace", "{parts|join ;}"),
  "SageMaker::Space": same("sagemaker_space", "{part1}/{part2}", "{id|after /}"),
  "SageMaker::UserProfile": same("sagemaker_user_profile", "{part2}/{part1}", "{id|after /}"),
  "SecurityHub::DelegatedAdmin": same("securityhub_organization_admin_account", "{id|before /}"),
  "SecurityHub::OrganizationConfiguration": sole("securityhub_organization_configuration"),
  "SecurityHub::PolicyAssociation": same("securityhub_configuration_policy_association", "{id|last}"),
  "SecurityLake::AwsLogSource": same("securitylake_aws_log_source", "{part1}"),
  "ServiceCatalog::PortfolioPrincipalAssociation": same(
    "servicecatalog_principal_portfolio_association",
    "{part2},{part1}",
    "{id|after ,|before ,IAM}",
  ),
  "ServiceCatalog::PortfolioProductAssociation": same(
    "servicecatalog_product_portfolio_association",
    "en:{part1}:{part2}",
  ),
  "ServiceCatalog::PortfolioShare": same("servicecatalog_portfolio_share", "{part1}:ACCOUNT:{part2}"),
  "ServiceCatalogAppRegistry::AttributeGroupAssociation": same(
    "servicecatalogappregistry_attribute_group_association",
    "{part1|last},{part2|last}",
  ),
  "SES::VdmAttributes": sole("sesv2_account_vdm_attributes"),
};

/** The physical id is opaque, or names the object only among its siblings. The template says the rest. */
const byProperties: Record<string, Match | Match[]> = {
  "ApiGateway::GatewayResponse": same("api_gateway_gateway_response", "{RestApiId}/{ResponseType}"),
  "ApiGateway::Model": same("api_gateway_model", "{RestApiId}/{id}"),
  "ApiGateway::Stage": same("api_gateway_stage", "{RestApiId}/{id}"),
  "ApiGatewayV2::Stage": same("apigatewayv2_stage", "{ApiId}/{id}"),
  "AppSync::ApiCache": same("appsync_api_cache", "{ApiId}"),
  "AppSync::DomainNameApiAssociation": same("appsync_domain_name_api_association", "{DomainName}"),
  "CodeDeploy::DeploymentGroup": same("codedeploy_deployment_group", "{ApplicationName}:{id}"),
  "Cognito::IdentityPoolRoleAttachment": same("cognito_identity_pool_roles_attachment", "{IdentityPoolId}"),
  "Cognito::LogDeliveryConfiguration": same("cognito_log_delivery_configuration", "{UserPoolId}"),
  "Cognito::UserPoolGroup": same("cognito_user_group", "{UserPoolId}/{id}"),
  "Cognito::UserPoolIdentityProvider": same("cognito_identity_provider", "{UserPoolId}:{id}"),
  "Cognito::UserPoolResourceServer": same("cognito_resource_server", "{UserPoolId}|{id}"),
  "EC2::ClientVpnAuthorizationRule": same(
    "ec2_client_vpn_authorization_rule",
    "{ClientVpnEndpointId},{TargetNetworkCidr},{AccessGroupId|or}",
  ),
  "EC2::ClientVpnRoute": same(
    "ec2_client_vpn_route",
    "{ClientVpnEndpointId},{TargetVpcSubnetId},{DestinationCidrBlock}",
  ),
  "EC2::IPAMPoolCidr": same("vpc_ipam_pool_cidr", "{Cidr}_{part1}"),
  "EC2::NetworkAclEntry": same("network_acl_rule", "{NetworkAclId}:{RuleNumber}:{Protocol}:{Egress|or false}"),
  "EC2::Route": same(
    "route",
    "{RouteTableId}_{DestinationCidrBlock ?? DestinationIpv6CidrBlock ?? DestinationPrefixListId}",
  ),
  "EC2::SubnetRouteTableAssociation": same("route_table_association", "{SubnetId}/{RouteTableId}"),
  "ElasticLoadBalancingV2::ListenerCertificate": forEach(
    "Certificates",
    same("lb_listener_certificate", "{ListenerArn}_{item.CertificateArn}"),
  ),
  "Glue::Table": same("glue_catalog_table", "{DatabaseName}:{id}", afterAccount),
  "GuardDuty::Filter": same("guardduty_filter", "{DetectorId}:{id}"),
  "GuardDuty::IPSet": same("guardduty_ipset", "{DetectorId}:{id}"),
  "GuardDuty::Member": same("guardduty_member", "{DetectorId}:{id}"),
  "GuardDuty::ThreatIntelSet": same("guardduty_threatintelset", "{DetectorId}:{id}"),
  "IAM::UserToGroupAddition": forEach("Users", same("iam_user_group_membership", "{item}/{GroupName}")),
  "Logs::MetricFilter": same("cloudwatch_log_metric_filter", "{LogGroupName}:{id}"),
  "Logs::SubscriptionFilter": same("cloudwatch_log_subscription_filter", "{LogGroupName}|{id}"),
  "Pinpoint::ADMChannel": same("pinpoint_adm_channel", "{ApplicationId}"),
  "Pinpoint::APNSChannel": same("pinpoint_apns_channel", "{ApplicationId}"),
  "Pinpoint::APNSSandboxChannel": same("pinpoint_apns_sandbox_channel", "{ApplicationId}"),
  "Pinpoint::APNSVoipChannel": same("pinpoint_apns_voip_channel", "{ApplicationId}"),
  "Pinpoint::APNSVoipSandboxChannel": same("pinpoint_apns_voip_sandbox_channel", "{ApplicationId}"),
  "Pinpoint::BaiduChannel": same("pinpoint_baidu_channel", "{ApplicationId}"),
  "Pinpoint::EmailChannel": same("pinpoint_email_channel", "{ApplicationId}"),
  "Pinpoint::GCMChannel": same("pinpoint_gcm_channel", "{ApplicationId}"),
  "Pinpoint::SMSChannel": same("pinpoint_sms_channel", "{ApplicationId}"),
  "Pinpoint::EventStream": same("pinpoint_event_stream", "{ApplicationId}"),
  "ServiceDiscovery::Instance": same("service_discovery_instance", "{ServiceId}/{id}"),
  "SES::ConfigurationSetEventDestination": same(
    "sesv2_configuration_set_event_destination",
    "{ConfigurationSetName}|{id}",
  ),
  "SES::ReceiptRule": same("ses_receipt_rule", "{RuleSetName}:{id}"),
  "WAFRegional::WebACLAssociation": same("wafregional_web_acl_association", "{WebACLId}:{ResourceArn}"),
};

/** By CloudFormation type. */
export const matches: ReadonlyMap<string, readonly Match[]> = new Map(
  Object.entries({ ...otherNames, ...settings, ...otherForms, ...byProperties }).map(([type, all]) => [
    `AWS::${type}`,
    [all].flat(),
  ]),
);

/** Whether the deployed template helps to find the objects of this type. Only a property starts with a capital. */
export function matchesByProperties(cloudFormationType: string): boolean {
  return (matches.get(cloudFormationType) ?? []).some(({ member, each }) => each ?? /\{[A-Z]/.test(member));
}
