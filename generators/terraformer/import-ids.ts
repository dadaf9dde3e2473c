/** What a state's resource is called when it is imported. A state's `id` is often something else. */

export type State = Readonly<Record<string, unknown>>;

export interface ObjectName {
  readonly type: string;
  /** Its import id, or another id that its generator exposes. */
  readonly id: string;
}

export function texts(value: unknown): string[] {
  return [value].flat().filter((item): item is string => typeof item === "string" && item !== "");
}

type IdOf = (state: State) => string | undefined;

function joined(separator: string, ...parts: unknown[]): string | undefined {
  return texts(parts).length === parts.length ? parts.join(separator) : undefined;
}

function from(separator: string, ...names: string[]): IdOf {
  return (state) => joined(separator, ...names.map((name) => state[name]));
}

function attribute(name: string): IdOf {
  return from("", name);
}

function lastPart(value: unknown): string | undefined {
  return texts(value)[0]?.split("/").at(-1);
}

/** terraformer puts the API's id in some of these ids already. */
function inApi(...parents: string[]): IdOf {
  return (state) => joined("/", ...parents.map((name) => state[name]), lastPart(state.id));
}

/** `function_name` may hold an ARN. */
function functionName({ function_name: name }: State): string | undefined {
  return texts(name)[0]?.replace(/^.*:function:/, "");
}

function qualified(separator: string, state: State): string | undefined {
  return joined(separator, functionName(state), ...texts(state.qualifier));
}

const method = ["rest_api_id", "resource_id", "http_method"];
const scalable = ["service_namespace", "resource_id", "scalable_dimension"];
const wafv2 = from("/", "id", "name", "scope");

const idsByType: Readonly<Record<string, IdOf>> = {
  aws_api_gateway_authorizer: inApi("rest_api_id"),
  aws_api_gateway_deployment: inApi("rest_api_id"),
  aws_api_gateway_documentation_part: inApi("rest_api_id"),
  aws_api_gateway_gateway_response: from("/", "rest_api_id", "response_type"),
  aws_api_gateway_integration: from("/", ...method),
  aws_api_gateway_integration_response: from("/", ...method, "status_code"),
  aws_api_gateway_method: from("/", ...method),
  aws_api_gateway_method_response: from("/", ...method, "status_code"),
  aws_api_gateway_method_settings: from("/", "rest_api_id", "stage_name", "method_path"),
  aws_api_gateway_model: from("/", "rest_api_id", "name"),
  aws_api_gateway_request_validator: inApi("rest_api_id"),
  aws_api_gateway_resource: inApi("rest_api_id"),
  aws_api_gateway_stage: from("/", "rest_api_id", "stage_name"),
  aws_apigatewayv2_authorizer: inApi("api_id"),
  aws_apigatewayv2_integration: inApi("api_id"),
  aws_apigatewayv2_model: inApi("api_id"),
  aws_apigatewayv2_route: inApi("api_id"),
  aws_apigatewayv2_route_response: inApi("api_id", "route_id"),
  aws_apigatewayv2_stage: from("/", "api_id", "name"),
  aws_appautoscaling_policy: from("/", ...scalable, "name"),
  aws_appautoscaling_target: from("/", ...scalable),
  aws_autoscaling_lifecycle_hook: from("/", "autoscaling_group_name", "name"),
  aws_autoscaling_policy: from("/", "autoscaling_group_name", "name"),
  aws_autoscaling_schedule: from("/", "autoscaling_group_name", "scheduled_action_name"),
  aws_batch_job_definition: attribute("arn"),
  aws_batch_job_queue: attribute("arn"),
  aws_cloudformation_stack: attribute("name"),
  aws_cloudtrail: attribute("arn"),
  aws_cloudwatch_event_rule: attribute("arn"),
  aws_cloudwatch_event_target: (state) =>
    joined("/", lastPart(state.event_bus_name) ?? "default", state.rule, state.target_id),
  aws_cloudwatch_log_metric_filter: from(":", "log_group_name", "name"),
  aws_cloudwatch_log_subscription_filter: from("|", "log_group_name", "name"),
  aws_codebuild_project: attribute("arn"),
  aws_codedeploy_app: attribute("name"),
  aws_cognito_user_pool_client: inApi("user_pool_id"),
  aws_db_instance: attribute("identifier"),
  aws_ecs_cluster: attribute("name"),
  aws_ecs_service: (state) => joined("/", lastPart(state.cluster), state.name),
  aws_ecs_task_definition: attribute("arn"),
  aws_elasticsearch_domain: attribute("domain_name"),
  aws_iam_group_policy_attachment: from("/", "group", "policy_arn"),
  aws_iam_user_policy_attachment: from("/", "user", "policy_arn"),
  aws_kinesis_firehose_delivery_stream: attribute("arn"),
  aws_kinesis_stream: attribute("name"),
  aws_kms_grant: (state) => joined(":", lastPart(state.key_id), state.grant_id),
  aws_lambda_alias: (state) => joined("/", functionName(state), state.name),
  aws_lambda_function: functionName,
  aws_lambda_function_event_invoke_config: (state) => qualified(":", state),
  aws_lambda_function_url: (state) => qualified("/", state),
  aws_lambda_permission: (state) => joined("/", qualified(":", state), state.statement_id ?? state.id),
  aws_lb_listener_certificate: from("_", "listener_arn", "certificate_arn"),
  aws_opensearch_domain: attribute("domain_name"),
  aws_route53_record: ({ zone_id: zone, fqdn, name, type, set_identifier: set }) => {
    const host = texts([fqdn, name])[0]?.replace(/\.$/, "").replace("\\052", "*").toLowerCase();
    return joined("_", lastPart(zone), host, type, ...texts(set));
  },
  aws_route_table_association: (state) =>
    joined("/", texts([state.subnet_id, state.gateway_id])[0], state.route_table_id),
  aws_ses_receipt_rule: from(":", "rule_set_name", "name"),
  // A queue's URL has had several forms.
  aws_sqs_queue: attribute("arn"),
  aws_volume_attachment: from(":", "device_name", "volume_id", "instance_id"),
  aws_vpc_dhcp_options_association: attribute("vpc_id"),
  aws_wafv2_ip_set: wafv2,
  aws_wafv2_regex_pattern_set: wafv2,
  aws_wafv2_rule_group: wafv2,
  aws_wafv2_web_acl: wafv2,
  aws_wafv2_web_acl_association: from(",", "web_acl_arn", "resource_arn"),
};

function pairs(type: string, owners: unknown, members: unknown): ObjectName[] {
  return texts(owners).flatMap((owner) => texts(members).map((member) => ({ type, id: `${owner}/${member}` })));
}

/** Resources that stand for several objects. */
const severalByType: Readonly<Record<string, (state: State) => ObjectName[]>> = {
  aws_iam_group_membership: ({ users, group }) => pairs("aws_iam_user_group_membership", users, group),
  aws_iam_policy_attachment: ({ groups, roles, users, policy_arn: policy }) => [
    ...pairs("aws_iam_group_policy_attachment", groups, policy),
    ...pairs("aws_iam_role_policy_attachment", roles, policy),
    ...pairs("aws_iam_user_policy_attachment", users, policy),
  ],
  aws_iam_user_group_membership: ({ user, groups }) => pairs("aws_iam_user_group_membership", user, groups),
};

/** RDS and DocumentDB share one API, and terraformer files what it lists there under either service's types. */
function rightType(type: string, { engine, family }: State): string {
  const [kind = ""] = texts([engine, family]);
  const [isAurora, isDocuments] = [kind.startsWith("aurora"), kind.startsWith("docdb")];
  switch (type) {
    case "aws_db_instance":
    case "aws_docdb_cluster_instance":
      return isAurora ? "aws_rds_cluster_instance" : isDocuments ? "aws_docdb_cluster_instance" : type;
    case "aws_rds_cluster":
    case "aws_docdb_cluster":
      return isAurora ? "aws_rds_cluster" : isDocuments ? "aws_docdb_cluster" : type;
    case "aws_docdb_cluster_parameter_group":
      return isAurora ? "aws_rds_cluster_parameter_group" : type;
    case "aws_docdb_subnet_group":
    case "aws_neptune_subnet_group":
      return "aws_db_subnet_group";
    default:
      return type;
  }
}

/** The objects that a state's resource stands for. */
export function objectsOf(type: string, state: State): ObjectName[] {
  const several = severalByType[type];
  if (several) return several(state);
  // A bucket setting's id may also hold an ACL or the expected owner.
  const isBucketSetting = type.startsWith("aws_s3_bucket_") && !/:/.test(String(state.id)) && !("key" in state);
  const id = isBucketSetting ? texts(state.id)[0]?.split(",")[0] : idsByType[type]?.(state);
  return texts(id ?? state.id).map((id) => ({ type: rightType(type, state), id }));
}

/** Types that are no alias of the listed one, and yet manage the same object. */
export const alsoManages: Readonly<Record<string, readonly string[]>> = {
  aws_ec2_transit_gateway_vpc_attachment_accepter: ["aws_ec2_transit_gateway_vpc_attachment"],
  aws_kms_external_key: ["aws_kms_key"],
  aws_neptune_cluster: ["aws_rds_cluster"],
  aws_neptune_cluster_instance: ["aws_rds_cluster_instance"],
  aws_opensearch_domain: ["aws_elasticsearch_domain"],
  aws_sesv2_configuration_set: ["aws_ses_configuration_set"],
  aws_sesv2_email_identity: ["aws_ses_domain_identity", "aws_ses_email_identity"],
  aws_vpc_peering_connection_accepter: ["aws_vpc_peering_connection"],
};

/** Where `region` names another region than the object's own. */
export const foreignRegionTypes: readonly string[] = ["aws_cloudformation_stack_set_instance"];
