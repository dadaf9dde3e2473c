/** By type, the object attributes whose unset members the CDKTF bindings write as null. In all others they drop them. */
export const nulledByBindings: Readonly<Record<string, readonly string[]>> = {
  aws_default_route_table: ["route"],
  aws_default_security_group: ["egress", "ingress"],
  aws_emr_cluster: ["step", "step.hadoop_jar_step"],
  aws_network_acl: ["egress", "ingress"],
  aws_route_table: ["route"],
  aws_security_group: ["egress", "ingress"],
};
