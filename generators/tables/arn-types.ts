/** From an ARN to its Terraform type and import id, for the kinds of ARN that determine both. */

/** The import id is the whole ARN, or what follows the resource kind in it. */
type IdForm = "arn" | "rest";

/** By service, then by the word that starts the ARN's resource. `""` is for a resource that is a bare name. */
const kinds: Readonly<Record<string, Readonly<Record<string, readonly [type: string, IdForm]>>>> = {
  acm: { certificate: ["aws_acm_certificate", "arn"] },
  "acm-pca": { "certificate-authority": ["aws_acmpca_certificate_authority", "arn"] },
  athena: { datacatalog: ["aws_athena_data_catalog", "rest"], workgroup: ["aws_athena_workgroup", "rest"] },
  backup: { "backup-plan": ["aws_backup_plan", "rest"], "backup-vault": ["aws_backup_vault", "rest"] },
  batch: {
    "compute-environment": ["aws_batch_compute_environment", "rest"],
    "job-definition": ["aws_batch_job_definition", "arn"],
    "job-queue": ["aws_batch_job_queue", "arn"],
  },
  cloudfront: { distribution: ["aws_cloudfront_distribution", "rest"] },
  cloudtrail: { trail: ["aws_cloudtrail", "arn"] },
  cloudwatch: { alarm: ["aws_cloudwatch_metric_alarm", "rest"] },
  codebuild: { project: ["aws_codebuild_project", "arn"] },
  codecommit: { "": ["aws_codecommit_repository", "rest"] },
  codepipeline: { "": ["aws_codepipeline", "rest"] },
  "cognito-identity": { identitypool: ["aws_cognito_identity_pool", "rest"] },
  "cognito-idp": { userpool: ["aws_cognito_user_pool", "rest"] },
  directconnect: { dxcon: ["aws_dx_connection", "rest"], dxlag: ["aws_dx_lag", "rest"] },
  dynamodb: { table: ["aws_dynamodb_table", "rest"] },
  ec2: {
    "capacity-reservation": ["aws_ec2_capacity_reservation", "rest"],
    "carrier-gateway": ["aws_ec2_carrier_gateway", "rest"],
    "client-vpn-endpoint": ["aws_ec2_client_vpn_endpoint", "rest"],
    "customer-gateway": ["aws_customer_gateway", "rest"],
    "dedicated-host": ["aws_ec2_host", "rest"],
    "dhcp-options": ["aws_vpc_dhcp_options", "rest"],
    "egress-only-internet-gateway": ["aws_egress_only_internet_gateway", "rest"],
    "elastic-ip": ["aws_eip", "rest"],
    image: ["aws_ami", "rest"],
    instance: ["aws_instance", "rest"],
    "internet-gateway": ["aws_internet_gateway", "rest"],
    "launch-template": ["aws_launch_template", "rest"],
    natgateway: ["aws_nat_gateway", "rest"],
    "network-acl": ["aws_network_acl", "rest"],
    "network-interface": ["aws_network_interface", "rest"],
    "prefix-list": ["aws_ec2_managed_prefix_list", "rest"],
    "route-table": ["aws_route_table", "rest"],
    "security-group": ["aws_security_group", "rest"],
    snapshot: ["aws_ebs_snapshot", "rest"],
    subnet: ["aws_subnet", "rest"],
    "transit-gateway": ["aws_ec2_transit_gateway", "rest"],
    "transit-gateway-route-table": ["aws_ec2_transit_gateway_route_table", "rest"],
    volume: ["aws_ebs_volume", "rest"],
    vpc: ["aws_vpc", "rest"],
    "vpc-endpoint": ["aws_vpc_endpoint", "rest"],
    "vpc-endpoint-service": ["aws_vpc_endpoint_service", "rest"],
    "vpc-flow-log": ["aws_flow_log", "rest"],
    "vpc-peering-connection": ["aws_vpc_peering_connection", "rest"],
    "vpn-connection": ["aws_vpn_connection", "rest"],
    "vpn-gateway": ["aws_vpn_gateway", "rest"],
  },
  ecr: { repository: ["aws_ecr_repository", "rest"] },
  ecs: {
    "capacity-provider": ["aws_ecs_capacity_provider", "arn"],
    cluster: ["aws_ecs_cluster", "rest"],
    service: ["aws_ecs_service", "rest"],
    "task-definition": ["aws_ecs_task_definition", "arn"],
  },
  eks: { cluster: ["aws_eks_cluster", "rest"] },
  elasticache: {
    cluster: ["aws_elasticache_cluster", "rest"],
    parametergroup: ["aws_elasticache_parameter_group", "rest"],
    replicationgroup: ["aws_elasticache_replication_group", "rest"],
    serverlesscache: ["aws_elasticache_serverless_cache", "rest"],
    subnetgroup: ["aws_elasticache_subnet_group", "rest"],
    user: ["aws_elasticache_user", "rest"],
    usergroup: ["aws_elasticache_user_group", "rest"],
  },
  elasticbeanstalk: { application: ["aws_elastic_beanstalk_application", "rest"] },
  elasticfilesystem: {
    "access-point": ["aws_efs_access_point", "rest"],
    "file-system": ["aws_efs_file_system", "rest"],
  },
  elasticloadbalancing: {
    listener: ["aws_lb_listener", "arn"],
    "listener-rule": ["aws_lb_listener_rule", "arn"],
    loadbalancer: ["aws_lb", "arn"],
    targetgroup: ["aws_lb_target_group", "arn"],
    truststore: ["aws_lb_trust_store", "arn"],
  },
  elasticmapreduce: { cluster: ["aws_emr_cluster", "rest"] },
  es: { domain: ["aws_opensearch_domain", "rest"] },
  events: { "event-bus": ["aws_cloudwatch_event_bus", "rest"], rule: ["aws_cloudwatch_event_rule", "rest"] },
  firehose: { deliverystream: ["aws_kinesis_firehose_delivery_stream", "arn"] },
  glacier: { vaults: ["aws_glacier_vault", "rest"] },
  glue: {
    crawler: ["aws_glue_crawler", "rest"],
    job: ["aws_glue_job", "rest"],
    registry: ["aws_glue_registry", "arn"],
    schema: ["aws_glue_schema", "arn"],
    trigger: ["aws_glue_trigger", "rest"],
    workflow: ["aws_glue_workflow", "rest"],
  },
  kafka: { cluster: ["aws_msk_cluster", "arn"] },
  kinesis: { stream: ["aws_kinesis_stream", "rest"] },
  kms: { key: ["aws_kms_key", "rest"] },
  lambda: { function: ["aws_lambda_function", "rest"] },
  logs: { "log-group": ["aws_cloudwatch_log_group", "rest"] },
  rds: {
    cluster: ["aws_rds_cluster", "rest"],
    "cluster-pg": ["aws_rds_cluster_parameter_group", "rest"],
    db: ["aws_db_instance", "rest"],
    es: ["aws_db_event_subscription", "rest"],
    og: ["aws_db_option_group", "rest"],
    pg: ["aws_db_parameter_group", "rest"],
    subgrp: ["aws_db_subnet_group", "rest"],
  },
  redshift: {
    cluster: ["aws_redshift_cluster", "rest"],
    parametergroup: ["aws_redshift_parameter_group", "rest"],
    subnetgroup: ["aws_redshift_subnet_group", "rest"],
  },
  route53: { healthcheck: ["aws_route53_health_check", "rest"], hostedzone: ["aws_route53_zone", "rest"] },
  s3: { "": ["aws_s3_bucket", "rest"] },
  secretsmanager: { secret: ["aws_secretsmanager_secret", "arn"] },
  sns: { "": ["aws_sns_topic", "arn"] },
  ssm: {
    document: ["aws_ssm_document", "rest"],
    maintenancewindow: ["aws_ssm_maintenance_window", "rest"],
    patchbaseline: ["aws_ssm_patch_baseline", "rest"],
  },
  states: { activity: ["aws_sfn_activity", "arn"], stateMachine: ["aws_sfn_state_machine", "arn"] },
  "vpc-lattice": {
    servicenetwork: ["aws_vpclattice_service_network", "rest"],
    targetgroup: ["aws_vpclattice_target_group", "rest"],
  },
};

/** Kinds that a plain import lists in full, although their ARN does not give a type or an import id. */
const listedAnyway =
  /^(ec2:(key-pair|placement-group|security-group-rule)\/|eks:(addon|fargateprofile|nodegroup)\/|ssm:parameter\/|sqs:|apigateway:\/(rest)?apis\/)/;

export interface ArnMeaning {
  readonly type?: string;
  readonly importId?: string;
  /** Its kind has a generator, whatever the type. */
  readonly isListed?: boolean;
}

export function meaningOf(arn: string): ArnMeaning {
  const [, service = "", resource = ""] = /^arn:[^:]*:([^:]*):[^:]*:[^:]*:(.*)$/s.exec(arn) ?? [];
  if (listedAnyway.test(`${service}:${resource}`)) return { isListed: true };
  const [, kind = "", rest = resource] = /^([\w-]+)[:/](.+)$/s.exec(resource) ?? [];
  const [type, form] = kinds[service]?.[kind] ?? [];
  return { type, importId: type && (form === "arn" ? arn : rest) };
}

export function arnTypes(): string[] {
  return Object.values(kinds).flatMap((byKind) => Object.values(byKind).map(([type]) => type));
}
