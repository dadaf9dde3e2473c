/**
 * Types that other services' arguments call by name. Each pattern is tested against the end of an argument's path, in
 * snake_case and without the `_name`, `_id` or the like.
 */
export const commonTargets: readonly (readonly [RegExp, readonly string[]])[] = [
  [/bucket$|^artifact_store_location$/, ["aws_s3_bucket"]],
  [/log_group$|cloudwatch_logs_group$/, ["aws_cloudwatch_log_group"]],
  [/role$/, ["aws_iam_role"]],
  [/instance_profile$/, ["aws_iam_instance_profile"]],
  [/(kms|kms_master|encryption)_key$/, ["aws_kms_key", "aws_kms_alias"]],
  [/(^|_)(ec2_)?key(_pair)?$/, ["aws_key_pair"]],
  [/(^|_)(lambda|function)$/, ["aws_lambda_function"]],
  [/dynamodb\w*_table$/, ["aws_dynamodb_table"]],
  [/(delivery|firehose)_stream$/, ["aws_kinesis_firehose_delivery_stream"]],
  [/kinesis\w*_stream$/, ["aws_kinesis_stream"]],
  [/(^|_)(sqs|queue)$/, ["aws_sqs_queue"]],
  [/event_bus$/, ["aws_cloudwatch_event_bus"]],
  [/alarms?$/, ["aws_cloudwatch_metric_alarm"]],
  [/auto_?scaling_group$/, ["aws_autoscaling_group"]],
  [/launch_template$/, ["aws_launch_template"]],
  [/target_group(_info)?$/, ["aws_lb_target_group"]],
  [/(load_balancer|elb_info)$/, ["aws_elb"]],
  [/ecs_service_cluster$/, ["aws_ecs_cluster"]],
  [/ecs_service_service$/, ["aws_ecs_service"]],
  [/(^|_)db_instance$/, ["aws_db_instance"]],
  [/(^|_)db_cluster$/, ["aws_rds_cluster"]],
  [/(db|neptune)_subnet_group$/, ["aws_db_subnet_group"]],
  [/endpoint_config$/, ["aws_sagemaker_endpoint_configuration"]],
  [/athena_work_group$/, ["aws_athena_workgroup"]],
  [/configuration_project$/, ["aws_codebuild_project"]],
  [/configuration_repository$/, ["aws_codecommit_repository", "aws_ecr_repository"]],
  [/(schema_configuration|athena\w*|data_catalog_config)_database$/, ["aws_glue_catalog_database"]],
];

/** Ids that AWS makes up, such as `subnet-0a1b2c3d`, a user pool's or a UUID. Two never match by chance. */
export const madeUpId =
  /^[a-z][a-z-]*-[\da-f]{8,}$|^[a-z]{2}(-[a-z]+){1,2}-\d_[A-Za-z\d]{9,}$|^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;

/** A URL in which a resource's name follows the scheme. */
export const namingUrl = { scheme: "s3://", type: "aws_s3_bucket" };

/** ARNs under which a slash starts a part of the same object. Elsewhere it may start another object's name. */
export const arnWithParts = /^arn:[^:]*:(s3|dynamodb|execute-api|es|kinesis|appsync|apigateway|sqs|sns):/;

/** The tags that an instance gives its volumes, to which the provider's default tags apply too. */
export const volumeTags = /^(volume_tags|(root|ebs)_block_device\.tags)$/;

/** The arguments that hold an object's own name, as opposed to that of an object which it uses. */
export const namingArgument =
  /^(name|bucket|identifier|family|(function|alarm|domain|dashboard|layer|repository|vault)_name|(cluster|replication_group)_id(entifier)?)$/;

/** Arguments and attributes that may put an object in a VPC. A log transformer's `parse_vpc` does not. */
export const networkArgument = /(?<!parse_)vpc|subnet|security_group|(^|_)instances?(_(id|arn)s?)?$/;

/** Top-level arguments that may name any kind of object, and so perhaps one in a VPC. */
export const networkPointer = /^(resource|target)s?(_(id|arn)s?)?$/;
