import type { CloudwatchCompositeAlarmConfig } from "@cdktf/provider-aws/lib/cloudwatch-composite-alarm";
import { defineGenerator, tagMap, updateWouldDrop, type Draft } from "../kit";
import { actionLinks, alarmPermissions, alarmTags, identifyAlarm, listAlarms, sendsTags } from "./alarms";

const alarmTypes = ["aws_cloudwatch_metric_alarm", "aws_cloudwatch_composite_alarm"];

/** A rule names each alarm by name or ARN, quoted or not, as in `ALARM("a") AND NOT OK(b)`. */
function alarmsInRule(rule = ""): string[] {
  return [...rule.matchAll(/"([^"]*)"|[^\s(),"]+/g)].map(([word, quoted = word]) =>
    quoted.replace(/^arn:.*?:alarm:/, ""),
  );
}

export const compositeAlarm = defineGenerator({
  type: "aws_cloudwatch_composite_alarm",
  service: "cloudwatch",
  permissions: alarmPermissions,
  list: (aws) => listAlarms(aws, "CompositeAlarm", (page) => page.CompositeAlarms),
  importId: ({ AlarmName }) => AlarmName,
  owner: (alarm) => updateWouldDrop({ "tags in notifications": sendsTags(alarm) }),
  read: async (alarm, aws) => ({ ...alarm, Tags: await alarmTags(alarm, aws) }),
  identify: (alarm) => identifyAlarm(alarm),
  config: (alarm): Draft<CloudwatchCompositeAlarmConfig, "aws_cloudwatch_composite_alarm"> => ({
    alarmName: alarm.AlarmName,
    alarmDescription: alarm.AlarmDescription,
    alarmRule: alarm.AlarmRule,
    actionsEnabled: alarm.ActionsEnabled,
    alarmActions: alarm.AlarmActions,
    okActions: alarm.OKActions,
    insufficientDataActions: alarm.InsufficientDataActions,
    actionsSuppressor: alarm.ActionsSuppressor
      ? {
          alarm: alarm.ActionsSuppressor,
          waitPeriod: alarm.ActionsSuppressorWaitPeriod,
          extensionPeriod: alarm.ActionsSuppressorExtensionPeriod,
        }
      : undefined,
    tags: tagMap(alarm.Tags),
  }),
  links: { ...actionLinks, "actionsSuppressor.alarm": alarmTypes },
  // The rule's operators come along too, and match no alarm.
  after: ({ AlarmRule }) =>
    [...new Set(alarmsInRule(AlarmRule))].flatMap((importId) => alarmTypes.map((type) => ({ type, importId }))),
  unreadWithout: { ActionsEnabled: "actions_enabled" },
  cloudFormation: "AWS::CloudWatch::CompositeAlarm",
});
