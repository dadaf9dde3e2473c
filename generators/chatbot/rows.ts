import { defineListed } from "../kit";

// Its configurations belong to the account, and only a few regions have an endpoint.
const chatbot = { service: "chatbot", api: "chatbot", scope: "global", regions: ["us-east-2"] } as const;

export const slackChannel = defineListed({
  type: "aws_chatbot_slack_channel_configuration",
  ...chatbot,
  operation: "DescribeSlackChannelConfigurations",
  items: "SlackChannelConfigurations",
  id: "{ChatConfigurationArn}",
  name: "{ChatConfigurationArn|last}",
  exposes: { chat_configuration_arn: "{ChatConfigurationArn}" },
  tags: "Tags",
});

export const teamsChannel = defineListed({
  type: "aws_chatbot_teams_channel_configuration",
  ...chatbot,
  operation: "ListMicrosoftTeamsChannelConfigurations",
  items: "TeamChannelConfigurations",
  id: "{TeamId}",
  name: "{ChatConfigurationArn|last}",
  exposes: { chat_configuration_arn: "{ChatConfigurationArn}" },
  tags: "Tags",
  misses: "All but one channel of each team, since the provider imports a channel by its team's id.",
});
