import { defineListed, defineUnlisted } from "../kit";

const chime = { service: "chime", api: "chime-sdk-voice" };

// The provider's page says that connectors and groups are imported by name, but it reads both by id.
export const voiceConnector = defineListed({
  type: "aws_chime_voice_connector",
  ...chime,
  operation: "ListVoiceConnectors",
  items: "VoiceConnectors",
  id: "{VoiceConnectorId}",
  name: "{Name}",
  exposes: { id: "{VoiceConnectorId}", arn: "{VoiceConnectorArn}" },
});

export const voiceConnectorGroup = defineListed({
  type: "aws_chime_voice_connector_group",
  ...chime,
  operation: "ListVoiceConnectorGroups",
  items: "VoiceConnectorGroups",
  id: "{VoiceConnectorGroupId}",
  name: "{Name}",
  exposes: { id: "{VoiceConnectorGroupId}" },
});

const ofConnector = { VoiceConnectorId: "{parent.VoiceConnectorId}" };

export const logging = defineListed({
  type: "aws_chime_voice_connector_logging",
  ...chime,
  parents: [voiceConnector],
  operation: "GetVoiceConnectorLoggingConfiguration",
  input: ofConnector,
  items: "LoggingConfiguration",
  noneOn: ["NotFoundException"],
  exists: {
    any: [
      { field: "EnableSIPLogs", equals: true },
      { field: "EnableMediaMetricLogs", equals: true },
    ],
  },
  id: "{parent.VoiceConnectorId}",
});

export const origination = defineListed({
  type: "aws_chime_voice_connector_origination",
  ...chime,
  parents: [voiceConnector],
  operation: "GetVoiceConnectorOrigination",
  input: ofConnector,
  items: "Origination",
  noneOn: ["NotFoundException"],
  exists: { present: "Routes" },
  id: "{parent.VoiceConnectorId}",
});

export const streaming = defineListed({
  type: "aws_chime_voice_connector_streaming",
  ...chime,
  parents: [voiceConnector],
  operation: "GetVoiceConnectorStreamingConfiguration",
  input: ofConnector,
  items: "StreamingConfiguration",
  noneOn: ["NotFoundException"],
  exists: { present: "DataRetentionInHours" },
  id: "{parent.VoiceConnectorId}",
});

export const termination = defineListed({
  type: "aws_chime_voice_connector_termination",
  ...chime,
  parents: [voiceConnector],
  operation: "GetVoiceConnectorTermination",
  input: ofConnector,
  items: "Termination",
  noneOn: ["NotFoundException"],
  exists: { present: "CidrAllowedList" },
  id: "{parent.VoiceConnectorId}",
});

export const unlisted = defineUnlisted({
  aws_chime_voice_connector_termination_credentials: "It is a set of passwords, which AWS does not return.",
});
