import * as z from "zod";

const STOCK_ACTIONS = [
  "AddPermission",
  "DeleteTopic",
  "GetTopicAttributes",
  "ListSubscriptionsByTopic",
  "Publish",
  "RemovePermission",
  "SetTopicAttributes",
  "Subscribe",
].map((action) => `SNS:${action}`);

const stockShape = z.object({
  Statement: z.tuple([
    z.strictObject({
      Sid: z.literal("__default_statement_ID"),
      Effect: z.literal("Allow"),
      Principal: z.strictObject({ AWS: z.literal("*") }),
      Action: z.array(z.string()),
      Resource: z.string(),
      Condition: z.strictObject({ StringEquals: z.strictObject({ "AWS:SourceOwner": z.string() }) }),
    }),
  ]),
});

/** Whether this is the policy that SNS gives every new topic, which a rebuilt topic would get again. */
export function isStockPolicy(policy: string | undefined, topicArn: string): boolean {
  const statement = policy ? stockShape.safeParse(JSON.parse(policy)).data?.Statement[0] : undefined;
  if (!statement) return false;
  // Older topics also list SNS:Receive, which no call needs.
  const actions = statement.Action.filter((action) => action !== "SNS:Receive").sort();
  return (
    statement.Resource === topicArn &&
    statement.Condition.StringEquals["AWS:SourceOwner"] === topicArn.split(":")[4] &&
    actions.join() === STOCK_ACTIONS.join()
  );
}
