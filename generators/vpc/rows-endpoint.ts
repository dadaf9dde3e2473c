import { defineListed, defineUnlisted } from "../kit";
import { ec2Api, endedBy } from "./row-parts";

const endpoints = { service: "vpc_endpoint", ...ec2Api };

export const endpointService = defineListed({
  type: "aws_vpc_endpoint_service",
  ...endpoints,
  operation: "DescribeVpcEndpointServiceConfigurations",
  items: "ServiceConfigurations",
  id: "{ServiceId}",
  tags: "Tags",
  exposes: {
    id: "{ServiceId}",
    arn: "arn:{partition}:ec2:{region}:{account}:vpc-endpoint-service/{ServiceId}",
    service_name: "{ServiceName}",
  },
  rules: [endedBy("ServiceState")],
  arn: { kind: "ec2:vpc-endpoint-service", id: "{rest}" },
  cloudFormation: "AWS::EC2::VPCEndpointService",
});

export const acceptedConnection = defineListed({
  type: "aws_vpc_endpoint_connection_accepter",
  ...endpoints,
  parents: [endpointService],
  operation: "DescribeVpcEndpointConnections",
  input: { Filters: [{ Name: "service-id", Values: ["{parent.ServiceId}"] }] },
  items: "VpcEndpointConnections",
  exists: {
    all: [
      { field: "parent.AcceptanceRequired", equals: true },
      { field: "VpcEndpointState", pattern: /^available$/i },
    ],
  },
  id: "{ServiceId}_{VpcEndpointId}",
  suffix: "{VpcEndpointId}",
});

export const connectionNotification = defineListed({
  type: "aws_vpc_endpoint_connection_notification",
  ...endpoints,
  operation: "DescribeVpcEndpointConnectionNotifications",
  items: "ConnectionNotificationSet",
  id: "{ConnectionNotificationId}",
  name: "{ConnectionNotificationArn|last}",
});

export const unlisted = defineUnlisted({
  aws_vpc_endpoint_policy: "aws_vpc_endpoint holds it in policy.",
  aws_vpc_endpoint_private_dns: "aws_vpc_endpoint holds it in private_dns_enabled.",
  aws_vpc_endpoint_route_table_association: "aws_vpc_endpoint holds it in route_table_ids.",
  aws_vpc_endpoint_security_group_association: "aws_vpc_endpoint holds it in security_group_ids.",
  aws_vpc_endpoint_subnet_association: "aws_vpc_endpoint holds it in subnet_ids.",
});
