export interface Applied {
  readonly type: string;
  readonly name: string;
  readonly attributes: Readonly<Record<string, unknown>>;
}

/** The import ids that are not a resource's `id`. `null` stands for an id that nothing in a stack gives. */
const forms: Readonly<Record<string, string | null>> = {
  aws_api_gateway_deployment: "{rest_api_id}/{id}",
  aws_api_gateway_integration: "{rest_api_id}/{resource_id}/{http_method}",
  aws_api_gateway_method: "{rest_api_id}/{resource_id}/{http_method}",
  aws_api_gateway_resource: "{rest_api_id}/{id}",
  aws_cloudwatch_event_target: null,
  aws_ecs_cluster: "{name}",
  aws_ecs_service: "sample/{name}",
  aws_ecs_task_definition: "{arn}",
  aws_iam_role_policy_attachment: "{role}/{policy_arn}",
  aws_kinesis_stream: "{name}",
  aws_lambda_permission: null,
  aws_route: "{route_table_id}_{destination_cidr_block}",
  aws_route_table_association: "{subnet_id}/{route_table_id}",
  aws_volume_attachment: "{device_name}:{volume_id}:{instance_id}",
  aws_vpc_security_group_egress_rule: null,
  aws_vpc_security_group_ingress_rule: null,
};

export function importIdOf({ type, attributes }: Applied): string | undefined {
  const form = Object.hasOwn(forms, type) ? forms[type] : "{id}";
  return form?.replace(/\{(\w+)\}/g, (_, name: string) => String(attributes[name]));
}
