import { EventBridgeClient, ListEventBusesCommand, ListTagsForResourceCommand } from "@aws-sdk/client-eventbridge";
import { listByToken, shared, tagMap, type Aws } from "../kit";

export const allBuses = shared((aws) =>
  listByToken(
    (NextToken) => aws.client(EventBridgeClient).send(new ListEventBusesCommand({ Limit: 100, NextToken })),
    (page) => page.EventBuses,
    (page) => page.NextToken,
  ),
);

export async function tagsOf(aws: Aws, arn: string | undefined): Promise<Record<string, string>> {
  const { Tags } = await aws.client(EventBridgeClient).send(new ListTagsForResourceCommand({ ResourceARN: arn }));
  return tagMap(Tags);
}
