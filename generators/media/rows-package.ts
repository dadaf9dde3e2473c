import { defineListed } from "../kit";

const mediaPackage = { service: "media_packagev2", api: "mediapackagev2" };

export const channelGroup = defineListed({
  type: "aws_media_packagev2_channel_group",
  ...mediaPackage,
  operation: "ListChannelGroups",
  items: "Items",
  id: "{ChannelGroupName}",
  name: "{ChannelGroupName}",
  exposes: { name: "{ChannelGroupName}", arn: "{Arn}" },
});
