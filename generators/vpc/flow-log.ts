import { EC2Client, paginateDescribeFlowLogs, type FlowLog } from "@aws-sdk/client-ec2";
import type { FlowLogConfig } from "@cdktf/provider-aws/lib/flow-log";
import { arn, checked, defineGenerator, listAll, optional, tagMap, unless, type Aws, type Draft } from "../kit";
import { interfacesById, subnetsById } from "./listings";

const stockFormat =
  "version account-id interface-id srcaddr dstaddr srcport dstport protocol packets bytes start end action log-status".replace(
    /\S+/g,
    (field) => `\${${field}}`,
  );

/** The id of what is logged, if it is of this kind. */
function source({ ResourceId: id }: FlowLog, kind: string): string | undefined {
  return id?.slice(0, id.lastIndexOf("-")) === kind ? id : undefined;
}

async function vpcOf(log: FlowLog, aws: Aws): Promise<string | undefined> {
  if (source(log, "subnet")) return (await subnetsById(aws)).get(log.ResourceId)?.VpcId;
  if (source(log, "eni")) return (await interfacesById(aws)).get(log.ResourceId)?.VpcId;
  return source(log, "vpc");
}

export const flowLog = defineGenerator({
  type: "aws_flow_log",
  service: "vpc",
  permissions: ["ec2:DescribeFlowLogs", "ec2:DescribeNetworkInterfaces", "ec2:DescribeSubnets"],
  list: (aws) =>
    listAll(aws.client(EC2Client), paginateDescribeFlowLogs, { MaxResults: 1000 }, (page) => page.FlowLogs),
  importId: (log) => log.FlowLogId,
  read: async (log, aws) => ({
    ...log,
    vpcId: await optional(aws, vpcOf(log, aws), "a flow log's VPC is not known"),
    logGroupArn: log.LogGroupName && arn(aws, "logs", `log-group:${log.LogGroupName}`),
  }),
  identify: (log) => ({ suffix: log.ResourceId, vpcId: log.vpcId, exposes: { id: log.FlowLogId } }),
  config: ({ DestinationOptions: options, ...log }): Draft<FlowLogConfig, "aws_flow_log"> => ({
    vpcId: source(log, "vpc"),
    subnetId: source(log, "subnet"),
    eniId: source(log, "eni"),
    regionalNatGatewayId: source(log, "nat"),
    transitGatewayId: source(log, "tgw"),
    transitGatewayAttachmentId: source(log, "tgw-attach"),
    trafficType: log.ResourceId?.startsWith("tgw-") ? undefined : log.TrafficType,
    logDestinationType: checked(unless(log.LogDestinationType, "cloud-watch-logs")),
    logDestination: log.LogDestination || log.logGroupArn,
    iamRoleArn: log.DeliverLogsPermissionArn,
    deliverCrossAccountRole: log.DeliverCrossAccountRole,
    logFormat: unless(log.LogFormat, stockFormat),
    maxAggregationInterval: unless(log.MaxAggregationInterval, 600),
    destinationOptions: {
      fileFormat: unless(options?.FileFormat, "plain-text"),
      hiveCompatiblePartitions: options?.HiveCompatiblePartitions || undefined,
      perHourPartition: options?.PerHourPartition || undefined,
    },
    tags: tagMap(log.Tags),
  }),
  links: {
    vpcId: "aws_vpc",
    subnetId: "aws_subnet",
    eniId: ["aws_network_interface", "aws_instance"],
    regionalNatGatewayId: "aws_nat_gateway",
    transitGatewayId: "aws_ec2_transit_gateway",
    transitGatewayAttachmentId: "aws_ec2_transit_gateway_vpc_attachment",
    logDestination: ["aws_cloudwatch_log_group", "aws_s3_bucket"],
    iamRoleArn: "aws_iam_role",
  },
  ignore: (log) => ({
    log_destination: log.LogDestination
      ? undefined
      : "It was made with a log group's name, which the provider does not read.",
  }),
  unreadWithout: {
    LogDestinationType: "log_destination_type",
    MaxAggregationInterval: "max_aggregation_interval",
    "DestinationOptions.FileFormat": "destination_options[0].file_format",
  },
  arn: { kind: "ec2:vpc-flow-log", id: "{rest}" },
  cloudFormation: "AWS::EC2::FlowLog",
});
