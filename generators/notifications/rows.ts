import { beingDeleted, defineListed, ownedBy } from "../kit";

const notifications = { service: "notifications", api: "notifications" };
const contacts = { service: "notificationscontacts", api: "notificationscontacts" };
const accountWide = { scope: "global", regions: ["us-east-1"] } as const;

export const configuration = defineListed({
  type: "aws_notifications_notification_configuration",
  ...notifications,
  operation: "ListNotificationConfigurations",
  items: "notificationConfigurations",
  id: "{arn}",
  name: "{name}",
  ...accountWide,
  exposes: { arn: "{arn}" },
  rules: [
    {
      when: { field: "subtype", equals: "ADMIN_MANAGED" },
      verdict: ownedBy("the organization's administrator", "its subtype is ADMIN_MANAGED"),
    },
    { when: { field: "status", equals: "DELETING" }, verdict: beingDeleted("its status says so") },
  ],
});

export const eventRule = defineListed({
  type: "aws_notifications_event_rule",
  ...notifications,
  parents: [configuration],
  operation: "ListEventRules",
  input: { notificationConfigurationArn: "{parent.arn}" },
  items: "eventRules",
  id: "{arn}",
  suffix: "{eventType}",
  exposes: { arn: "{arn}" },
});

export const channel = defineListed({
  type: "aws_notifications_channel_association",
  ...notifications,
  parents: [configuration],
  operation: "ListChannels",
  input: { notificationConfigurationArn: "{parent.arn}" },
  items: "channels",
  id: "{parent.arn},{item}",
  suffix: "{item|last}",
});

export const hub = defineListed({
  type: "aws_notifications_notification_hub",
  ...notifications,
  operation: "ListNotificationHubs",
  items: "notificationHubs",
  id: "{notificationHubRegion}",
  name: "{notificationHubRegion}",
  ...accountWide,
  rules: [
    {
      when: { field: "statusSummary.status", equals: ["DEREGISTERING", "INACTIVE"] },
      verdict: beingDeleted("its status says so"),
    },
  ],
});

export const emailContact = defineListed({
  type: "aws_notificationscontacts_email_contact",
  ...contacts,
  operation: "ListEmailContacts",
  items: "emailContacts",
  id: "{arn}",
  name: "{name}",
  ...accountWide,
  exposes: { arn: "{arn}" },
});
