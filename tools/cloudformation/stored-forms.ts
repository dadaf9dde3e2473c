import type { Rule, Rules } from "../../src/catalog/cloudformation";

type Arguments = Readonly<Record<string, readonly string[]>>;

const cache = ["engine", "maintenance_window", "parameter_group_name", "subnet_group_name"];
const database = ["engine", "db_subnet_group_name"];

const lowerCase: Arguments = {
  aws_acm_certificate: ["domain_name", "subject_alternative_names"],
  aws_db_instance: [
    ...database,
    "identifier",
    "maintenance_window",
    "option_group_name",
    "parameter_group_name",
    "replicate_source_db",
  ],
  aws_db_option_group: ["name", "engine_name"],
  aws_db_parameter_group: ["name", "family"],
  aws_db_subnet_group: ["name"],
  aws_docdb_cluster: [
    "db_subnet_group_name",
    "cluster_identifier",
    "db_cluster_parameter_group_name",
    "preferred_maintenance_window",
  ],
  aws_docdb_cluster_instance: ["cluster_identifier", "identifier", "preferred_maintenance_window"],
  aws_docdb_cluster_parameter_group: ["name"],
  aws_docdb_subnet_group: ["name"],
  aws_elasticache_cluster: cache,
  aws_elasticache_parameter_group: ["family"],
  aws_elasticache_replication_group: cache,
  aws_neptune_cluster: [
    "cluster_identifier",
    "neptune_cluster_parameter_group_name",
    "neptune_subnet_group_name",
    "preferred_maintenance_window",
  ],
  aws_neptune_cluster_instance: [
    "cluster_identifier",
    "identifier",
    "neptune_parameter_group_name",
    "neptune_subnet_group_name",
    "preferred_maintenance_window",
  ],
  aws_neptune_cluster_parameter_group: ["name"],
  aws_neptune_parameter_group: ["name"],
  aws_neptune_subnet_group: ["name"],
  aws_rds_cluster: [
    ...database,
    "cluster_identifier",
    "db_cluster_parameter_group_name",
    "db_instance_parameter_group_name",
    "global_cluster_identifier",
    "preferred_maintenance_window",
  ],
  aws_rds_cluster_instance: [
    ...database,
    "cluster_identifier",
    "db_parameter_group_name",
    "identifier",
    "preferred_maintenance_window",
  ],
  aws_rds_cluster_parameter_group: ["name", "family"],
  aws_redshift_cluster: ["cluster_identifier", "preferred_maintenance_window"],
  aws_vpc_security_group_egress_rule: ["ip_protocol"],
  aws_vpc_security_group_ingress_rule: ["ip_protocol"],
};

const networkAddress: Arguments = {
  aws_ec2_managed_prefix_list: ["entry.cidr"],
  aws_ec2_transit_gateway: ["transit_gateway_cidr_blocks"],
  aws_ec2_transit_gateway_route: ["destination_cidr_block"],
  aws_eks_cluster: [
    "kubernetes_network_config.service_ipv4_cidr",
    "remote_network_config.remote_node_networks.cidrs",
    "remote_network_config.remote_pod_networks.cidrs",
    "vpc_config.public_access_cidrs",
  ],
  aws_lb_listener_rule: ["condition.source_ip.values"],
  aws_network_acl_rule: ["cidr_block", "ipv6_cidr_block"],
  aws_network_interface: ["ipv4_prefixes", "ipv6_prefixes"],
  aws_route: ["destination_cidr_block", "destination_ipv6_cidr_block"],
  aws_subnet: ["cidr_block", "ipv6_cidr_block"],
  aws_vpc: ["cidr_block"],
  aws_vpc_ipv4_cidr_block_association: ["cidr_block"],
  aws_vpc_ipv6_cidr_block_association: ["ipv6_cidr_block"],
  aws_vpc_security_group_egress_rule: ["cidr_ipv4", "cidr_ipv6"],
  aws_vpc_security_group_ingress_rule: ["cidr_ipv4", "cidr_ipv6"],
  aws_vpn_connection: [
    "local_ipv4_network_cidr",
    "local_ipv6_network_cidr",
    "remote_ipv4_network_cidr",
    "remote_ipv6_network_cidr",
  ],
  aws_vpn_connection_route: ["destination_cidr_block"],
};

const keyArn: Arguments = {
  aws_db_instance: ["kms_key_id", "performance_insights_kms_key_id"],
  aws_dynamodb_table: ["server_side_encryption.kms_key_arn"],
  aws_ebs_volume: ["kms_key_id"],
  aws_ecr_repository: ["encryption_configuration.kms_key"],
  aws_efs_file_system: ["kms_key_id"],
  aws_elasticache_replication_group: ["kms_key_id"],
  aws_instance: ["ebs_block_device.kms_key_id"],
  aws_launch_template: ["block_device_mappings.ebs.kms_key_id"],
  aws_rds_cluster: ["kms_key_id", "performance_insights_kms_key_id"],
  aws_rds_cluster_instance: ["performance_insights_kms_key_id"],
  aws_sagemaker_endpoint_configuration: ["kms_key_arn"],
};

const forms: readonly [Arguments, Rule][] = [
  [lowerCase, { form: "lowerCase" }],
  [networkAddress, { form: "networkAddress" }],
  [keyArn, { form: "keyArn", attribute: "Arn" }],
];

/** Marks the arguments that AWS stores in another form than it accepts, whichever property they come from. */
export function withStoredForms(type: string, rules: Rules, prefix = ""): Rules {
  const marked = Object.entries(rules).map(([name, rule]): [string, Rule] => {
    const path = prefix + name;
    if (rule.fields) return [name, { ...rule, fields: withStoredForms(type, rule.fields, `${path}.`) }];
    return [name, { ...rule, ...forms.find(([paths]) => paths[type]?.includes(path))?.[1] }];
  });
  return Object.fromEntries(marked);
}

/** Each argument that has a stored form, for the test that they all exist. */
export const storedArguments: readonly (readonly [type: string, path: string])[] = forms.flatMap(([paths]) =>
  Object.entries(paths).flatMap(([type, all]) => all.map((path): [string, string] => [type, path])),
);
