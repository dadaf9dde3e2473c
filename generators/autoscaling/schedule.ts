import type { AutoscalingScheduleConfig } from "@cdktf/provider-aws/lib/autoscaling-schedule";
import { defineGenerator, joinId, unsupported, waive, type Draft } from "../kit";

import { autoscalingGroup } from "./group";
import { slashIn } from "./slash";

/** The provider's word for a size that the action leaves alone. Leaving the argument out would mean 0. */
const unchanged = -1;

export const autoscalingSchedule = defineGenerator({
  type: "aws_autoscaling_schedule",
  service: "auto_scaling",
  permissions: [],
  parents: [autoscalingGroup],
  list: (_aws, group) => group.schedules,
  importId: (action) => joinId("/", action.AutoScalingGroupName, action.ScheduledActionName),
  owner: (action) =>
    slashIn(action.AutoScalingGroupName, action.ScheduledActionName) ??
    (action.Recurrence && !action.EndTime
      ? undefined
      : unsupported("AWS deletes it after its last run, and an apply would then try to create it again")),
  identify: (action) => ({ suffix: action.ScheduledActionName }),
  config: (action): Draft<AutoscalingScheduleConfig, "aws_autoscaling_schedule"> => ({
    autoscalingGroupName: action.AutoScalingGroupName,
    scheduledActionName: action.ScheduledActionName,
    recurrence: action.Recurrence,
    timeZone: action.TimeZone,
    startTime: waive("AWS moves a recurring action's start to its next run"),
    endTime: waive("an action that ends is not imported"),
    minSize: action.MinSize ?? unchanged,
    maxSize: action.MaxSize ?? unchanged,
    desiredCapacity: action.DesiredCapacity ?? unchanged,
  }),
  links: { autoscalingGroupName: "aws_autoscaling_group" },
  stateId: "{autoscaling_group_name}/{scheduled_action_name}",
  cloudFormation: {
    type: "AWS::AutoScaling::ScheduledAction",
    otherId: true,
    isCompound: true,
    parents: ["AutoScalingGroupName"],
  },
  physicalId: "{id|last|generated}",
});
