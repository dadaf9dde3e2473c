import {
  CloudWatchLogsClient,
  ListTagsForResourceCommand,
  paginateDescribeLogGroups,
  type LogGroup,
} from "@aws-sdk/client-cloudwatch-logs";
import type { CloudwatchLogGroupConfig } from "@cdktf/provider-aws/lib/cloudwatch-log-group";
import { arn, checked, defineGenerator, listAll, need, waive, type Aws, type Draft, type Identity } from "../kit";
import { anyKey } from "../kms/links";

/** The listing's `arn` ends in ":*", which the provider drops and the tagging call refuses. */
function arnOf({ logGroupName }: LogGroup, aws: Aws): string {
  return arn(aws, "logs", `log-group:${need(logGroupName, "logGroupName")}`);
}

function identify(group: LogGroup, aws: Aws): Identity {
  const name = group.logGroupName;
  return { name: name?.replace(/^\/aws\//, ""), exposes: { name, arn: arnOf(group, aws) } };
}

export const logGroup = defineGenerator({
  type: "aws_cloudwatch_log_group",
  service: "logs",
  permissions: ["logs:DescribeLogGroups", "logs:ListTagsForResource"],
  list: (aws) =>
    listAll(aws.client(CloudWatchLogsClient), paginateDescribeLogGroups, { limit: 50 }, (page) => page.logGroups),
  importId: ({ logGroupName }) => logGroupName,
  glimpse: (group, aws) => identify(group, aws),
  async read(group, aws) {
    const resourceArn = arnOf(group, aws);
    const { tags } = await aws.client(CloudWatchLogsClient).send(new ListTagsForResourceCommand({ resourceArn }));
    return { ...group, tags };
  },
  identify: (group, aws) => identify(group, aws),
  config: (group): Draft<CloudwatchLogGroupConfig, "aws_cloudwatch_log_group"> => ({
    name: group.logGroupName,
    namePrefix: waive("the name is written in full"),
    logGroupClass: group.logGroupClass === "STANDARD" ? undefined : checked(group.logGroupClass),
    retentionInDays: group.retentionInDays,
    kmsKeyId: group.kmsKeyId,
    deletionProtectionEnabled: group.deletionProtectionEnabled || undefined,
    skipDestroy: waive("it only tells Terraform how to destroy the group"),
    tags: group.tags,
  }),
  links: { kmsKeyId: anyKey },
  named: { attribute: "name", key: /logs?_group$/, prefix: /SOURCE '$/, isSetting: true },
  lookup: { kind: "log_group", by: { name: "{name}" }, gives: ["name", "arn"] },
  holdsData: true,
  arn: { kind: "logs:log-group", id: "{rest}" },
  terraformer: "logs",
  cloudFormation: "AWS::Logs::LogGroup",
});
