import { defineSeeds } from "../rig/seeds";

export default defineSeeds({
  seeds: [
    {
      call: "mediapackagev2 CreateChannelGroup",
      input: { ChannelGroupName: "sports" },
      type: "aws_media_packagev2_channel_group",
      holds: { name: "sports" },
    },
  ],
});
