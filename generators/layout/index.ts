/** A file of generated code, and the services whose resources go in it. */
export interface Topic {
  readonly name: string;
  readonly services: readonly string[];
  /** Types that start so come here, whatever their service. */
  readonly typePrefix?: string;
  /** Each VPC gets a file of its own. */
  readonly perVpc?: true;
}

/** In the order in which they usually refer to each other. A service that is not here gets a file of its own, last. */
export const topics: readonly Topic[] = [
  { name: "iam", services: ["iam"] },
  { name: "keys", services: ["kms"] },
  { name: "logs", services: ["logs"] },
  { name: "certificates", services: ["acm"] },
  { name: "buckets", services: ["s3"] },
  { name: "parameters", services: ["ssm", "secretsmanager"] },
  { name: "network", services: ["vpc", "subnet", "igw", "eip", "nat", "route_table", "nacl"], perVpc: true },
  { name: "security-groups", services: ["sg"], perVpc: true },
  { name: "endpoints", services: ["vpc_endpoint", "eni"], perVpc: true },
  {
    name: "connectivity",
    services: ["vpc_peering", "transit_gateway", "vpn_gateway", "customer_gateway", "vpn_connection"],
  },
  { name: "messaging", services: ["sqs", "sns", "kinesis"] },
  { name: "databases", services: ["dynamodb", "rds", "docdb", "elasticache"] },
  { name: "file-systems", services: ["efs"] },
  { name: "load-balancers", services: ["alb", "elb"], perVpc: true },
  { name: "compute", services: ["ec2_instance", "ebs", "auto_scaling"] },
  { name: "containers", services: ["ecr", "ecs", "eks"] },
  { name: "functions", services: ["lambda"] },
  { name: "workflows", services: ["sfn"] },
  { name: "apis", services: ["api_gateway", "api_gatewayv2"] },
  { name: "events", services: [], typePrefix: "aws_cloudwatch_event_" },
  { name: "scaling", services: ["app_auto_scaling"] },
  { name: "operations", services: ["cloudwatch", "resourcegroups"] },
  { name: "cdn", services: ["cloudfront"] },
  { name: "dns", services: ["route53"] },
];

export const vpcType = "aws_vpc";
export const subnetType = "aws_subnet";

/** Whatever links to one of these lives in the same VPC. */
export const vpcAnchors: readonly string[] = [
  vpcType,
  subnetType,
  "aws_security_group",
  "aws_default_security_group",
  "aws_db_subnet_group",
  "aws_elasticache_subnet_group",
  "aws_instance",
];

/** What the report's diagram of a VPC shows, each with what it calls the type. */
export const diagramTypes: Readonly<Record<string, string>> = {
  [subnetType]: "subnet",
  aws_route_table: "route table",
  aws_default_route_table: "main route table",
  aws_internet_gateway: "internet gateway",
  aws_egress_only_internet_gateway: "egress-only gateway",
  aws_nat_gateway: "NAT gateway",
  aws_vpn_gateway: "VPN gateway",
  aws_vpc_endpoint: "endpoint",
  aws_ec2_transit_gateway_vpc_attachment: "transit gateway attachment",
  aws_lb: "load balancer",
  aws_elb: "classic load balancer",
  aws_instance: "instance",
  aws_autoscaling_group: "Auto Scaling group",
  aws_ecs_service: "ECS service",
  aws_eks_cluster: "EKS cluster",
  aws_lambda_function: "function",
  aws_db_subnet_group: "database subnet group",
  aws_elasticache_subnet_group: "cache subnet group",
};
