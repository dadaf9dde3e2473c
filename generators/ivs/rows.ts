import { defineListed } from "../kit";

const ivs = { service: "ivs", api: "ivs" };

export const channel = defineListed({
  type: "aws_ivs_channel",
  ...ivs,
  operation: "ListChannels",
  items: "channels",
  id: "{arn}",
  name: "{name ?? arn|last}",
  exposes: { arn: "{arn}" },
  tags: "tags",
});

export const playbackKeyPair = defineListed({
  type: "aws_ivs_playback_key_pair",
  ...ivs,
  operation: "ListPlaybackKeyPairs",
  items: "keyPairs",
  id: "{arn}",
  name: "{name ?? arn|last}",
  exposes: { arn: "{arn}" },
  tags: "tags",
});

export const recordingConfiguration = defineListed({
  type: "aws_ivs_recording_configuration",
  ...ivs,
  operation: "ListRecordingConfigurations",
  items: "recordingConfigurations",
  id: "{arn}",
  name: "{name ?? arn|last}",
  exposes: { arn: "{arn}" },
  tags: "tags",
});
