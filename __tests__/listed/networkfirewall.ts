import { defineSeeds } from "../rig/seeds";

export default defineSeeds({
  seeds: [
    { call: "ec2 CreateVpc", input: { CidrBlock: "10.75.0.0/16" }, as: "vpc" },
    {
      call: "ec2 CreateSubnet",
      input: { VpcId: "{{vpc.Vpc.VpcId}}", CidrBlock: "10.75.0.0/24", AvailabilityZone: "{{region}}a" },
      as: "subnetA",
    },
    {
      call: "network-firewall CreateFirewall",
      input: {
        FirewallName: "edge",
        FirewallPolicyArn: "arn:aws:network-firewall:{{region}}:{{account}}:firewall-policy/edge",
        VpcId: "{{vpc.Vpc.VpcId}}",
        SubnetMappings: [{ SubnetId: "{{subnetA.Subnet.SubnetId}}" }],
        Description: "Egress",
      },
      as: "firewall",
      type: "aws_networkfirewall_firewall",
      holds: { description: "Egress" },
    },
    {
      call: "network-firewall UpdateLoggingConfiguration",
      input: {
        FirewallArn: "{{firewall.Firewall.FirewallArn}}",
        LoggingConfiguration: {
          LogDestinationConfigs: [
            { LogType: "FLOW", LogDestinationType: "S3", LogDestination: { bucketName: "flows" } },
          ],
        },
      },
      type: "aws_networkfirewall_logging_configuration",
      holds: { logging_configuration: { log_destination_config: { log_type: "FLOW" } } },
    },
  ],
});
