import {
  CloudWatchLogsClient,
  ListTagsForResourceCommand,
  paginateDescribeLogGroups,
} from "@aws-sdk/client-cloudwatch-logs";
import type { CloudwatchLogGroupConfig } from "@cdktf/provider-aws/lib/cloudwatch-log-group";
import { arn, checked, defineGenerator, listAll, need, waive, type Draft } from "../kit";
import { anyKey } from "../kms/links";

export const logGroup = defineGenerator({
  type: "aws_cloudwatch_log_group",
  service: "logs",
  permissions: ["logs:DescribeLogGroups", "logs:ListTagsForResource"],
  list: (aws) =>
    listAll(aws.client(CloudWatchLogsClient), paginateDescribeLogGroups, { limit: 50 }, (page) => page.logGroups),
  importId: ({ logGroupName }) => logGroupName,
  async read(group, aws) {
    // The listing's `arn` ends in ":*", which the provider drops and the tagging call refuses.
    const resourceArn = arn(aws, "logs", `log-group:${need(group.logGroupName, "logGroupName")}`);
    const { tags } = await aws.client(CloudWatchLogsClient).send(new ListTagsForResourceCommand({ resourceArn }));
    return { ...group, arn: resourceArn, tags };
  },
  identify: ({ logGroupName, arn }) => ({
    name: logGroupName?.replace(/^\/aws\//, ""),
    exposes: { name: logGroupName, arn },
  }),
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
