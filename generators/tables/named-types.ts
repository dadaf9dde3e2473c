/** What matters when an object is asked for by type and id. */

/** Other types under which a generator may list the same object. */
export const alsoListedAs: Readonly<Record<string, readonly string[]>> = {
  aws_alb: ["aws_lb"],
  aws_alb_listener: ["aws_lb_listener"],
  aws_alb_listener_certificate: ["aws_lb_listener_certificate"],
  aws_alb_listener_rule: ["aws_lb_listener_rule"],
  aws_alb_target_group: ["aws_lb_target_group"],
  aws_default_subnet: ["aws_subnet"],
  aws_default_vpc: ["aws_vpc"],
  aws_default_vpc_dhcp_options: ["aws_vpc_dhcp_options"],
  aws_kms_key: ["aws_kms_replica_key"],
  aws_network_acl: ["aws_default_network_acl"],
  aws_route_table: ["aws_default_route_table"],
  aws_security_group: ["aws_default_security_group"],
  aws_vpc_peering_connection: ["aws_vpc_peering_connection_accepter"],
};

/** Types for which the provider fetches a secret's value, and keeps it in the state. */
export const secretValueTypes: readonly string[] = [
  "aws_api_gateway_api_key",
  "aws_api_gateway_usage_plan_key",
  "aws_appsync_api_key",
  "aws_cognito_managed_user_pool_client",
  "aws_cognito_user_pool_client",
  "aws_secretsmanager_secret_version",
];
