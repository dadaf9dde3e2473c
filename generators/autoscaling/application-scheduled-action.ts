import { defineListing, joinId } from "../kit";
import { targetId } from "./application-listings";
import { applicationTarget } from "./application-target";

export const applicationScheduledAction = defineListing({
  type: "aws_appautoscaling_scheduled_action",
  service: "app_auto_scaling",
  unimportable: "the provider cannot import a scheduled action; it stays in place, unmanaged",
  permissions: [],
  parents: [applicationTarget],
  list: (_aws, target) => target.schedules,
  importId: (action) => joinId("/", targetId(action), action.ScheduledActionName),
});
