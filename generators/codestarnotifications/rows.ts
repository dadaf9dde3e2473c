import { defineListed } from "../kit";

const notifications = { service: "codestarnotifications", api: "codestar-notifications" };

export const rule = defineListed({
  type: "aws_codestarnotifications_notification_rule",
  ...notifications,
  operation: "ListNotificationRules",
  items: "NotificationRules",
  id: "{Arn}",
  name: "{detail.Name ?? Id}",
  detail: { operation: "DescribeNotificationRule", input: { Arn: "{Arn}" } },
  exposes: { arn: "{Arn}" },
  tags: "detail.Tags",
});
