/**
 * The types whose provider works out a name's prefix when it imports them, each with the argument that holds the name.
 * The prefix's argument is that one with `_prefix`. For any other type, a prefix in the code would replace the object.
 */
export const prefixableNames: Readonly<Record<string, string>> = {
  aws_autoscaling_group: "name",
  aws_cloudwatch_event_rule: "name",
  aws_cloudwatch_log_group: "name",
  aws_db_instance: "identifier",
  aws_db_option_group: "name",
  aws_db_parameter_group: "name",
  aws_db_subnet_group: "name",
  aws_eks_node_group: "node_group_name",
  aws_elb: "name",
  aws_iam_group_policy: "name",
  aws_iam_instance_profile: "name",
  aws_iam_policy: "name",
  aws_iam_role: "name",
  aws_iam_role_policy: "name",
  aws_iam_user_policy: "name",
  aws_key_pair: "key_name",
  aws_kms_alias: "name",
  aws_lambda_permission: "statement_id",
  aws_launch_configuration: "name",
  aws_launch_template: "name",
  aws_lb: "name",
  aws_lb_target_group: "name",
  aws_rds_cluster: "cluster_identifier",
  aws_rds_cluster_instance: "identifier",
  aws_rds_cluster_parameter_group: "name",
  aws_s3_bucket: "bucket",
  aws_secretsmanager_secret: "name",
  aws_security_group: "name",
  aws_sfn_state_machine: "name",
  aws_sns_topic: "name",
  aws_sqs_queue: "name",
};

/** The start of a name that Terraform ended with a time and a counter. The provider refuses a bare `alias/`. */
export function generatedPrefix(name: string): string | undefined {
  const prefix = /^\d{18}[\da-f]{8}$/.test(name.slice(-26)) ? name.slice(0, -26) : "";
  return prefix && prefix !== "alias/" ? prefix : undefined;
}
