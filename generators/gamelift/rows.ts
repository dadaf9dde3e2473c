import { beingDeleted, defineListed, defineUnlisted, unsupported } from "../kit";

const gamelift = { service: "gamelift", api: "gamelift", noneOn: ["UnsupportedRegionException"] };

export const alias = defineListed({
  type: "aws_gamelift_alias",
  ...gamelift,
  operation: "ListAliases",
  items: "Aliases",
  id: "{AliasId}",
  name: "{Name}",
  exposes: { id: "{AliasId}", arn: "{AliasArn}" },
});

export const fleet = defineListed({
  type: "aws_gamelift_fleet",
  ...gamelift,
  operation: "DescribeFleetAttributes",
  items: "FleetAttributes",
  id: "{FleetId}",
  name: "{Name}",
  exposes: { id: "{FleetId}", arn: "{FleetArn}" },
  rules: [
    { when: { field: "Status", equals: ["DELETING", "TERMINATED"] }, verdict: beingDeleted("its Status says so") },
    {
      when: { all: [{ absent: "BuildId" }, { absent: "ScriptId" }] },
      verdict: unsupported("it has neither a build nor a script, and the provider requires one"),
    },
  ],
});

export const gameServerGroup = defineListed({
  type: "aws_gamelift_game_server_group",
  ...gamelift,
  operation: "ListGameServerGroups",
  items: "GameServerGroups",
  id: "{GameServerGroupName}",
  name: "{GameServerGroupName}",
  exposes: { game_server_group_name: "{GameServerGroupName}", arn: "{GameServerGroupArn}" },
  rules: [
    {
      when: { field: "Status", equals: ["DELETE_SCHEDULED", "DELETING", "DELETED"] },
      verdict: beingDeleted("its Status says so"),
    },
  ],
});

export const gameSessionQueue = defineListed({
  type: "aws_gamelift_game_session_queue",
  ...gamelift,
  operation: "DescribeGameSessionQueues",
  items: "GameSessionQueues",
  id: "{Name}",
  name: "{Name}",
  exposes: { name: "{Name}", arn: "{GameSessionQueueArn}" },
});

export const script = defineListed({
  type: "aws_gamelift_script",
  ...gamelift,
  operation: "ListScripts",
  items: "Scripts",
  id: "{ScriptId}",
  name: "{Name}",
  exposes: { id: "{ScriptId}", arn: "{ScriptArn}" },
});

export const unlisted = defineUnlisted({
  aws_gamelift_build:
    "AWS does not return its storage location, which the provider requires; an import would replace it.",
});
