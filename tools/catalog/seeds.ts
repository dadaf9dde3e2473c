import type { Scalar } from "../../src/model/schema";

/** Known values, by path. An optional argument or block is switched on; a required one is only given its value. */
export type Seed = Readonly<Record<string, Scalar>>;

const ARN = "arn:aws:iam::123456789012:role/probe";

const LOAD_BALANCER: Seed[] = [{}, { load_balancer_type: "application" }, { load_balancer_type: "network" }];
const TARGET_GROUP: Seed[] = [{ port: 80, protocol: "HTTP", vpc_id: "vpc-1" }, { target_type: "lambda" }];

const actions = (block: string): Seed[] => [
  {},
  { [`${block}.type`]: "forward", [`${block}.forward.stickiness`]: true, [`${block}.forward.target_group`]: true },
  { [`${block}.type`]: "redirect", [`${block}.redirect`]: true },
  { [`${block}.type`]: "authenticate-cognito", [`${block}.authenticate_cognito`]: true },
  { [`${block}.type`]: "authenticate-oidc", [`${block}.authenticate_oidc`]: true },
];

const TABLE: Seed = {
  hash_key: "id",
  attribute: true,
  "attribute.name": "id",
  "attribute.type": "S",
  "global_secondary_index.hash_key": "id",
  "local_secondary_index.range_key": "id",
};

/** For types that will not plan on unknown values, or that hide a default behind another argument's value. */
export const SEEDS: Readonly<Record<string, readonly Seed[]>> = {
  aws_alb: LOAD_BALANCER,
  aws_alb_listener: actions("default_action"),
  aws_alb_listener_rule: actions("action"),
  aws_alb_target_group: TARGET_GROUP,
  aws_api_gateway_authorizer: [{ authorizer_uri: ARN }],
  aws_apigatewayv2_integration: [{}, { integration_type: "HTTP" }],
  aws_autoscaling_group: [
    {},
    { "mixed_instances_policy.launch_template.launch_template_specification.launch_template_id": "lt-1" },
  ],
  aws_default_subnet: [{ availability_zone: "us-west-2a" }],
  aws_dynamodb_table: [
    { ...TABLE, billing_mode: "PAY_PER_REQUEST" },
    { ...TABLE, read_capacity: 1, write_capacity: 1 },
  ],
  aws_ecs_capacity_provider: [{}, { cluster: "probe", managed_instances_provider: true }],
  aws_eks_node_group: [{}, { "update_config.max_unavailable_percentage": 1 }],
  aws_elasticache_replication_group: [{}, { "node_group_configuration.node_group_id": "0001" }],
  aws_kinesis_stream: [
    { shard_count: 1 },
    { stream_mode_details: true, "stream_mode_details.stream_mode": "ON_DEMAND" },
  ],
  aws_lambda_function: [{ handler: "index.handler", runtime: "nodejs22.x" }],
  aws_lb: LOAD_BALANCER,
  aws_lb_listener: actions("default_action"),
  aws_lb_listener_rule: actions("action"),
  aws_lb_target_group: TARGET_GROUP,
};

/** A plan shows a value for these, yet it is not safe to leave them out. */
export const WITHOUT_DEFAULT = [
  // AWS accepts 0 and refuses a request that has no value.
  "aws_autoscaling_policy.scaling_adjustment",
  "aws_route53_record.ttl",
  "aws_s3_bucket_lifecycle_configuration.rule.transition.days",
  // Leaving it out enables the rule.
  "aws_cloudwatch_event_rule.is_enabled",
  // It follows the type of the bucket's location.
  "aws_s3_directory_bucket.data_redundancy",
];
