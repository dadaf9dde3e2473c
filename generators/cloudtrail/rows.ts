import { beingDeleted, defineListed, defineUnlisted, ownedBy } from "../kit";

export const eventDataStore = defineListed({
  type: "aws_cloudtrail_event_data_store",
  service: "cloudtrail",
  api: "cloudtrail",
  operation: "ListEventDataStores",
  noneOn: ["UnsupportedOperationException"],
  items: "EventDataStores",
  detail: { operation: "GetEventDataStore", input: { EventDataStore: "{EventDataStoreArn}" } },
  id: "{EventDataStoreArn}",
  name: "{Name}",
  exposes: { arn: "{EventDataStoreArn}" },
  holdsData: true,
  rules: [
    {
      when: { not: { field: "EventDataStoreArn", prefix: "arn:{partition}:cloudtrail:{region}:{account}:" } },
      verdict: ownedBy("another account", "its ARN names that account"),
    },
    { when: { field: "detail.Status", equals: "PENDING_DELETION" }, verdict: beingDeleted("it is pending deletion") },
  ],
});

export const unlisted = defineUnlisted({
  aws_cloudtrail_organization_delegated_admin_account:
    "It is listed as the aws_organizations_delegated_administrator for CloudTrail.",
});
