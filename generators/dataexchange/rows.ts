import { defineListed, defineUnlisted } from "../kit";

const dataexchange = { service: "dataexchange", api: "dataexchange" };

export const dataSet = defineListed({
  type: "aws_dataexchange_data_set",
  ...dataexchange,
  operation: "ListDataSets",
  input: { Origin: "OWNED" },
  items: "DataSets",
  id: "{Id}",
  name: "{Name}",
  exposes: { id: "{Id}", arn: "{Arn}" },
  holdsData: true,
});

export const eventAction = defineListed({
  type: "aws_dataexchange_event_action",
  ...dataexchange,
  operation: "ListEventActions",
  items: "EventActions",
  id: "{Id}",
  name: "{Id}",
  exposes: { arn: "{Arn}" },
});

export const unlisted = defineUnlisted({
  aws_dataexchange_revision: "Revisions are a data set's data, and every publication adds one.",
});
