import { type Call, defineMends, edit, list, type Tree } from "../mend";

function remember(call: Call, arn: string, attributes: Tree) {
  call.state("sns attributes").set(arn, { ...call.state("sns attributes").get(arn), ...attributes });
}

const given = ({ input }: Call): Tree =>
  Object.fromEntries((input.Attributes || []).map(({ key, value }: Tree) => [key, value]));

/** moto forgets most attributes, and returns empty ones where AWS returns none. */
const restore = (arnField: string) =>
  edit((body, call) => {
    const held = list(body, "Attributes", "entry").filter(({ key, value }) => value || key === "DisplayName");
    const attributes = {
      ...Object.fromEntries(held.map(({ key, value }) => [key, value])),
      ...call.state("sns attributes").get(call.params[arnField]),
    };
    if (attributes.FilterPolicy) attributes.FilterPolicyScope ??= "MessageAttributes";
    body.Attributes = { entry: Object.entries(attributes).map(([key, value]) => ({ key, value })) };
  });

const set = (arnField: string) =>
  edit((_body, call) =>
    remember(call, call.params[arnField], { [call.params.AttributeName]: call.params.AttributeValue }),
  );

export default defineMends("sns", {
  CreateTopic: edit((body, call) => remember(call, body.TopicArn, given(call))),
  SetTopicAttributes: set("TopicArn"),
  GetTopicAttributes: restore("TopicArn"),
  Subscribe: edit((body, call) => remember(call, body.SubscriptionArn, given(call))),
  SetSubscriptionAttributes: set("SubscriptionArn"),
  GetSubscriptionAttributes: restore("SubscriptionArn"),
  // Nobody here can follow the link in a confirmation email.
  ListSubscriptions: edit((body) => {
    for (const subscription of list(body, "Subscriptions", "member")) {
      if (subscription.Protocol.startsWith("email")) subscription.SubscriptionArn = "PendingConfirmation";
    }
  }),
});
