import type { AutoscalingScheduleConfig } from "@cdktf/provider-aws/lib/autoscaling-schedule";
import { defineGenerator, joinId, type Draft } from "../kit";
import { timestamp } from "../ec2/timestamp";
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
  owner: (action) => slashIn(action.AutoScalingGroupName, action.ScheduledActionName),
  identify: (action) => ({ suffix: action.ScheduledActionName }),
  config: (action): Draft<AutoscalingScheduleConfig, "aws_autoscaling_schedule"> => ({
    autoscalingGroupName: action.AutoScalingGroupName,
    scheduledActionName: action.ScheduledActionName,
    recurrence: action.Recurrence,
    timeZone: action.TimeZone,
    // AWS moves a recurring action's start to its next run.
    startTime: action.Recurrence ? undefined : timestamp(action.StartTime),
    endTime: timestamp(action.EndTime),
    minSize: action.MinSize ?? unchanged,
    maxSize: action.MaxSize ?? unchanged,
    desiredCapacity: action.DesiredCapacity ?? unchanged,
  }),
  links: { autoscalingGroupName: "aws_autoscaling_group" },
  notes: ({ Recurrence }) => [!Recurrence && "AWS deletes it once it has run; remove it from the code then."],
});
