import { defineSeeds } from "../rig/seeds";

export default defineSeeds({
  seeds: [
    { call: "ec2 CreateVpc", input: { CidrBlock: "10.73.0.0/16" }, as: "vpc" },
    {
      call: "ec2 CreateSubnet",
      input: { VpcId: "{{vpc.Vpc.VpcId}}", CidrBlock: "10.73.0.0/24", AvailabilityZone: "{{region}}a" },
      as: "subnetA",
    },
    {
      call: "elbv2 CreateLoadBalancer",
      input: { Name: "offered", Type: "network", Scheme: "internal", Subnets: ["{{subnetA.Subnet.SubnetId}}"] },
      as: "balancer",
    },
    {
      call: "ec2 CreateVpcEndpointServiceConfiguration",
      input: { AcceptanceRequired: true, NetworkLoadBalancerArns: ["{{balancer.LoadBalancers.0.LoadBalancerArn}}"] },
      type: "aws_vpc_endpoint_service",
      holds: { acceptance_required: true },
    },
    { call: "ec2 DescribeVpcEndpointServiceConfigurations", as: "services" },
    {
      call: "ec2 CreateVpcEndpointConnectionNotification",
      input: {
        ServiceId: "{{services.ServiceConfigurations.0.ServiceId}}",
        ConnectionNotificationArn: "arn:aws:sns:{{region}}:{{account}}:connections",
        ConnectionEvents: ["Accept"],
      },
      type: "aws_vpc_endpoint_connection_notification",
      holds: { connection_events: ["Accept"] },
    },
  ],
});
