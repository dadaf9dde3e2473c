import { beingDeleted, defineListed, defineUnlisted } from "../kit";

const events = { service: "cloudwatch", api: "events" };

export const archive = defineListed({
  type: "aws_cloudwatch_event_archive",
  ...events,
  operation: "ListArchives",
  items: "Archives",
  id: "{ArchiveName}",
  name: "{ArchiveName}",
  exposes: { arn: "arn:{partition}:events:{region}:{account}:archive/{ArchiveName}" },
  holdsData: true,
  cloudFormation: "AWS::Events::Archive",
});

export const connection = defineListed({
  type: "aws_cloudwatch_event_connection",
  ...events,
  operation: "ListConnections",
  items: "Connections",
  id: "{Name}",
  name: "{Name}",
  exposes: { arn: "{ConnectionArn}" },
  rules: [{ when: { field: "ConnectionState", equals: "DELETING" }, verdict: beingDeleted("its status says so") }],
});

export const apiDestination = defineListed({
  type: "aws_cloudwatch_event_api_destination",
  ...events,
  operation: "ListApiDestinations",
  items: "ApiDestinations",
  id: "{Name}",
  name: "{Name}",
  exposes: { arn: "{ApiDestinationArn}" },
});

export const endpoint = defineListed({
  type: "aws_cloudwatch_event_endpoint",
  ...events,
  operation: "ListEndpoints",
  input: { HomeRegion: "{region}" },
  items: "Endpoints",
  id: "{Name}",
  name: "{Name}",
  exposes: { arn: "{Arn}" },
  rules: [{ when: { field: "State", equals: "DELETING" }, verdict: beingDeleted("its status says so") }],
});

export const unlisted = defineUnlisted({
  aws_cloudwatch_event_permission: "It is one statement of the policy that aws_cloudwatch_event_bus_policy holds.",
});
