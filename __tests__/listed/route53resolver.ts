import { defineSeeds } from "../rig/seeds";

export default defineSeeds({
  common: true,
  seeds: [
    { call: "ec2 CreateVpc", input: { CidrBlock: "10.74.0.0/16" }, as: "vpc" },
    {
      call: "ec2 CreateSubnet",
      input: { VpcId: "{{vpc.Vpc.VpcId}}", CidrBlock: "10.74.0.0/24", AvailabilityZone: "{{region}}a" },
      as: "subnetA",
    },
    {
      call: "ec2 CreateSubnet",
      input: { VpcId: "{{vpc.Vpc.VpcId}}", CidrBlock: "10.74.1.0/24", AvailabilityZone: "{{region}}b" },
      as: "subnetB",
    },
    {
      call: "ec2 CreateSecurityGroup",
      input: { GroupName: "resolver", Description: "DNS", VpcId: "{{vpc.Vpc.VpcId}}" },
      as: "group",
    },
    {
      call: "route53resolver CreateResolverEndpoint",
      input: {
        CreatorRequestId: "out",
        Name: "outbound",
        Direction: "OUTBOUND",
        SecurityGroupIds: ["{{group.GroupId}}"],
        IpAddresses: [
          { SubnetId: "{{subnetA.Subnet.SubnetId}}", Ip: "10.74.0.10" },
          { SubnetId: "{{subnetB.Subnet.SubnetId}}", Ip: "10.74.1.10" },
        ],
      },
      as: "endpoint",
      type: "aws_route53_resolver_endpoint",
      holds: { direction: "OUTBOUND" },
    },
    {
      call: "route53resolver CreateResolverRule",
      input: {
        CreatorRequestId: "corp",
        Name: "corp",
        RuleType: "FORWARD",
        DomainName: "corp.example.com",
        ResolverEndpointId: "{{endpoint.ResolverEndpoint.Id}}",
        TargetIps: [{ Ip: "10.0.0.2", Port: 5353 }],
      },
      as: "rule",
      type: "aws_route53_resolver_rule",
      holds: { target_ip: { port: 5353 } },
    },
    {
      call: "route53resolver AssociateResolverRule",
      input: { ResolverRuleId: "{{rule.ResolverRule.Id}}", VPCId: "{{vpc.Vpc.VpcId}}", Name: "corp" },
      type: "aws_route53_resolver_rule_association",
      holds: { name: "corp" },
    },
    {
      call: "route53resolver CreateResolverQueryLogConfig",
      input: { Name: "queries", CreatorRequestId: "queries", DestinationArn: "arn:aws:s3:::dns-queries" },
      as: "log",
      type: "aws_route53_resolver_query_log_config",
      holds: { name: "queries" },
    },
    {
      call: "route53resolver AssociateResolverQueryLogConfig",
      input: { ResolverQueryLogConfigId: "{{log.ResolverQueryLogConfig.Id}}", ResourceId: "{{vpc.Vpc.VpcId}}" },
      type: "aws_route53_resolver_query_log_config_association",
      plans: { resource_id: "{{vpc.Vpc.VpcId}}" },
    },
    {
      call: "route53resolver UpdateResolverDnssecConfig",
      input: { ResourceId: "{{vpc.Vpc.VpcId}}", Validation: "ENABLE" },
      type: "aws_route53_resolver_dnssec_config",
      plans: { resource_id: "{{vpc.Vpc.VpcId}}" },
    },
  ],
});
