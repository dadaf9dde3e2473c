export interface Applied {
  readonly type: string;
  readonly name: string;
  readonly attributes: Readonly<Record<string, unknown>>;
}

/** The import ids that are not a resource's `id`. */
const forms: Readonly<Record<string, string>> = {
  aws_api_gateway_deployment: "{rest_api_id}/{id}",
  aws_api_gateway_integration: "{rest_api_id}/{resource_id}/{http_method}",
  aws_api_gateway_method: "{rest_api_id}/{resource_id}/{http_method}",
  aws_api_gateway_resource: "{rest_api_id}/{id}",
  aws_api_gateway_stage: "{rest_api_id}/{stage_name}",
  aws_autoscaling_schedule: "{autoscaling_group_name}/{scheduled_action_name}",
  aws_batch_job_definition: "{arn}",
  aws_batch_job_queue: "{arn}",
  aws_cloudwatch_event_target: "{event_bus_name}/{rule}/{target_id}",
  aws_cloudwatch_log_metric_filter: "{log_group_name}:{name}",
  aws_cognito_user_pool_client: "{user_pool_id}/{id}",
  aws_db_instance: "{identifier}",
  aws_ecs_cluster: "{name}",
  aws_ecs_service: "{cluster}/{name}",
  aws_ecs_task_definition: "{arn}",
  aws_iam_role_policy_attachment: "{role}/{policy_arn}",
  aws_iot_billing_group: "{name}",
  aws_kinesis_stream: "{name}",
  aws_lambda_permission: "{function_name}/{statement_id}",
  aws_route: "{route_table_id}_{destination_cidr_block}",
  aws_route_table_association: "{subnet_id}/{route_table_id}",
  aws_volume_attachment: "{device_name}:{volume_id}:{instance_id}",
};

export function importIdOf({ type, attributes }: Applied): string {
  return (forms[type] ?? "{id}").replace(/\{(\w+)\}/g, (_, name: string) => String(attributes[name]));
}

/** A stack gives no id to a rule that is written inside its group. The provider reads it with the group. */
export function isReadWithItsOwner({ type }: Applied, ownerType: string): boolean {
  return ownerType === "AWS::EC2::SecurityGroup" && /^aws_vpc_security_group_(in|e)gress_rule$/.test(type);
}
