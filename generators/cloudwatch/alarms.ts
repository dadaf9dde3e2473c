import {
  CloudWatchClient,
  ListTagsForResourceCommand,
  paginateDescribeAlarms,
  type AlarmType,
  type CompositeAlarm,
  type DescribeAlarmsOutput,
  type Tag,
} from "@aws-sdk/client-cloudwatch";
import { listAll, type Aws, type Identity } from "../kit";

/** What metric and composite alarms have in common. */

type Alarm = Pick<CompositeAlarm, "AlarmName" | "AlarmArn">;

const actionTargets = [
  "aws_sns_topic",
  "aws_autoscaling_policy",
  "aws_appautoscaling_policy",
  "aws_lambda_function",
  "aws_lambda_alias",
];

export const actionLinks = {
  alarmActions: actionTargets,
  okActions: actionTargets,
  insufficientDataActions: actionTargets,
};

export const alarmPermissions = ["cloudwatch:DescribeAlarms", "cloudwatch:ListTagsForResource"];

export function listAlarms<Item>(
  aws: Aws,
  type: AlarmType,
  items: (page: DescribeAlarmsOutput) => Item[] | undefined,
): Promise<Item[]> {
  return listAll(aws.client(CloudWatchClient), paginateDescribeAlarms, { AlarmTypes: [type], MaxRecords: 100 }, items);
}

export async function alarmTags({ AlarmArn }: Alarm, aws: Aws): Promise<Tag[] | undefined> {
  return (await aws.client(CloudWatchClient).send(new ListTagsForResourceCommand({ ResourceARN: AlarmArn }))).Tags;
}

export function sendsTags({ ActionConfiguration }: Pick<CompositeAlarm, "ActionConfiguration">): boolean {
  return ActionConfiguration?.AlarmTagsPropagation?.Enabled ?? false;
}

export function identifyAlarm({ AlarmName, AlarmArn }: Alarm): Identity {
  return { name: AlarmName, exposes: { alarm_name: AlarmName, arn: AlarmArn } };
}
