import { beingDeleted, defineListed, defineUnlisted, ownedBy } from "../kit";
import { stream } from "./stream";

const kinesis = { service: "kinesis", api: "kinesis" };

const streamArn = "arn:{partition}:kinesis:{region}:{account}:stream/{parent.StreamName}";

export const consumer = defineListed({
  type: "aws_kinesis_stream_consumer",
  ...kinesis,
  parents: [stream],
  parentFields: ["StreamName"],
  operation: "ListStreamConsumers",
  input: { StreamARN: streamArn },
  items: "Consumers",
  id: "{ConsumerARN}",
  name: "{ConsumerName}",
  exposes: { arn: "{ConsumerARN}" },
  rules: [{ when: { field: "ConsumerStatus", equals: "DELETING" }, verdict: beingDeleted("its state says so") }],
});

// A stream with no policy answers with an empty one.
export const resourcePolicy = defineListed({
  type: "aws_kinesis_resource_policy",
  ...kinesis,
  parents: [stream],
  parentFields: ["StreamName", "StreamARN"],
  operation: "GetResourcePolicy",
  input: { ResourceARN: streamArn },
  noneOn: ["ResourceNotFoundException"],
  exists: { field: "Policy", pattern: /Statement/ },
  id: "{parent.StreamARN}",
  misses: "Policies of stream consumers.",
});

const video = { service: "kinesisvideo", api: "kinesisvideo" };

export const videoStream = defineListed({
  type: "aws_kinesis_video_stream",
  ...video,
  operation: "ListStreams",
  items: "StreamInfoList",
  id: "{StreamARN}",
  name: "{StreamName}",
  exposes: { arn: "{StreamARN}" },
  holdsData: true,
  rules: [
    {
      when: { field: "StreamName", pattern: /-connect-.+-contact-[\da-f-]{36}$/ },
      verdict: ownedBy("Amazon Connect", "its name marks a call's audio"),
    },
    {
      when: { field: "StreamName", prefix: ["ChimeMediaPipelines-", "ChimeVoiceConnector-"] },
      verdict: ownedBy("Amazon Chime", "its name marks a call's audio"),
    },
    { when: { field: "Status", equals: "DELETING" }, verdict: beingDeleted("its state says so") },
  ],
});

const analytics = { service: "kinesisanalyticsv2", api: "kinesisanalyticsv2" };

export const application = defineListed({
  type: "aws_kinesisanalyticsv2_application",
  ...analytics,
  operation: "ListApplications",
  items: "ApplicationSummaries",
  id: "{ApplicationARN}",
  name: "{ApplicationName}",
  exposes: { name: "{ApplicationName}", arn: "{ApplicationARN}" },
  sameAs: ["aws_kinesis_analytics_application"],
  rules: [{ when: { field: "ApplicationStatus", equals: "DELETING" }, verdict: beingDeleted("its state says so") }],
});

export const unlisted = defineUnlisted({
  aws_kinesisanalyticsv2_application_snapshot:
    "Flink saves its state as one at every update and stop, and nothing marks those that a person took.",
});
