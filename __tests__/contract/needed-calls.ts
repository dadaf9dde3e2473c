/**
 * A type may be lost with its own listing, with a call to its own API that reads one object's settings, and with what
 * its ancestors need. These are the only other calls that it may be lost with. Any more belongs in `optional`.
 */
export const neededCalls: Record<string, string[]> = {
  // They tell who owns it.
  aws_api_gateway_deployment: ["API Gateway GetStages"],
  aws_ebs_volume: ["EC2 DescribeInstances"],
  aws_ecs_capacity_provider: ["ECS ListClusters"],
  aws_ecs_task_definition: ["ECS ListClusters", "ECS ListServices"],
  aws_eip_association: ["EC2 DescribeInstances"],
  aws_network_interface: ["EC2 DescribeInstances"],

  // They tell what others move, without which a later apply would undo a scaling or a deployment.
  aws_elasticache_replication_group: [
    "Application Auto Scaling DescribeScalableTargets",
    "ElastiCache DescribeCacheClusters",
  ],
  aws_lb_listener: ["ECS DescribeServices", "ECS ListClusters", "ECS ListServices"],

  // They give an argument, and the provider reads it in the same way.
  aws_dynamodb_table: ["Application Auto Scaling DescribeScalableTargets", "KMS ListAliases"],
  aws_ec2_transit_gateway_vpc_attachment: [
    "EC2 DescribeTransitGatewayAttachments",
    "EC2 DescribeTransitGateways",
    "EC2 GetTransitGatewayRouteTablePropagations",
  ],
  aws_instance: ["EC2 DescribeVolumes"],
  aws_launch_configuration: ["EC2 DescribeImages"],
  aws_vpn_connection: ["EC2 DescribeTransitGatewayAttachments"],
};
