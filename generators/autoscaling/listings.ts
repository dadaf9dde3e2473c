import { AutoScalingClient, paginateDescribeScheduledActions } from "@aws-sdk/client-auto-scaling";
import { groupBy, listAll, shared } from "../kit";

export const schedulesByGroup = shared(async (aws) =>
  groupBy(
    await listAll(
      aws.client(AutoScalingClient),
      paginateDescribeScheduledActions,
      { MaxRecords: 100 },
      (page) => page.ScheduledUpdateGroupActions,
    ),
    (action) => action.AutoScalingGroupName,
  ),
);
