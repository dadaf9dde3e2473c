import { type Call, child, defineMends, edit, type Handler, list, type Tree } from "../mend";
import { isTree, type Value } from "../tree";

/** Keeps the input of each successful call under one of its parameters. */
function remember(state: string, key: string): Handler {
  return async (call, next) => {
    if ((await next()).ok) call.state(state).set(String(call.input[key]), call.input);
  };
}

/** The query protocol wraps each list's items in `member`. */
function onWire(call: Call, value: Value): Value {
  if (call.protocol !== "query") return value;
  if (Array.isArray(value)) return { member: value.map((item) => onWire(call, item)) };
  if (!isTree(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, onWire(call, inner)]));
}

// moto has no composite alarms.
export const cloudWatch = defineMends("monitoring", {
  PutCompositeAlarm(call) {
    const AlarmArn = `arn:aws:cloudwatch:${call.region}:${call.accountId}:alarm:${call.input.AlarmName}`;
    call.state(`composite-alarms-${call.region}`).set(AlarmArn, { ActionsEnabled: true, ...call.input, AlarmArn });
    return call.answer();
  },
  DescribeAlarms: edit((body, call) => {
    const { input } = call;
    const types = list<string>(input, "AlarmTypes");
    const names = list<string>(input, "AlarmNames");
    if (types.length > 0 && !types.includes("MetricAlarm")) delete body.MetricAlarms;
    if (!types.includes("CompositeAlarm")) return;
    const alarms = [...call.state(`composite-alarms-${call.region}`).values()]
      .filter(({ AlarmName }) => names.length === 0 || names.includes(String(AlarmName)))
      .map((alarm) => ({ ...alarm, Tags: undefined }));
    body.CompositeAlarms = onWire(call, alarms);
  }),
  ListTagsForResource(call) {
    const alarm = call.state(`composite-alarms-${call.region}`).get(String(call.input.ResourceARN));
    return alarm && call.answer({ Tags: onWire(call, alarm.Tags ?? []) });
  },
});

export const logs = defineMends("logs", {
  CreateLogGroup: remember("log-groups", "logGroupName"),
  DescribeLogGroups: edit((body, call) => {
    for (const group of list(body, "logGroups")) {
      group.logGroupClass = call.state("log-groups").get(String(group.logGroupName))?.logGroupClass ?? "STANDARD";
    }
  }),
  DescribeMetricFilters: edit((body) => {
    for (const filter of list(body, "metricFilters")) {
      for (const metric of list(filter, "metricTransformations")) metric.unit ??= "None";
    }
  }),
});

export const kms = defineMends("kms", {
  CreateKey: (call) => void (call.params.KeyUsage ??= "ENCRYPT_DECRYPT"),
  EnableKeyRotation: remember("key-rotations", "KeyId"),
  GetKeyRotationStatus: edit((body, call) => {
    if (!body.KeyRotationEnabled) return;
    body.RotationPeriodInDays = call.state("key-rotations").get(String(call.input.KeyId))?.RotationPeriodInDays ?? 365;
  }),
  // moto's replica calls itself the primary, and the keys behind alias/aws/ call themselves the customer's.
  DescribeKey: edit(async (body, call) => {
    const key = child(body, "KeyMetadata");
    const { MultiRegionConfiguration: regions } = key;
    if (isTree(regions) && child(regions, "PrimaryKey").Region !== call.region) regions.MultiRegionKeyType = "REPLICA";
    const aliases = list((await call.moto("ListAliases", { KeyId: key.KeyId })).body, "Aliases");
    const isReserved = ({ AliasName, TargetKeyId }: Tree) =>
      TargetKeyId === key.KeyId && String(AliasName).startsWith("alias/aws/");
    if (aliases.some(isReserved)) key.KeyManager = "AWS";
  }),
});

function completeSecret(secret: Tree, call: Call) {
  if (secret.ReplicationStatus) secret.PrimaryRegion ??= call.region;
  const rules = call.state("secret-rotations").get(String(secret.ARN))?.RotationRules;
  if (rules) secret.RotationRules = rules;
}

export const secretsManager = defineMends("secretsmanager", {
  RotateSecret: edit((body, call) => call.state("secret-rotations").set(String(body.ARN), call.input)),
  DescribeSecret: edit(completeSecret),
  ListSecrets: edit((body, call) => {
    for (const secret of list(body, "SecretList")) {
      completeSecret(secret, call);
      delete secret.ReplicationStatus;
    }
  }),
});

/** A group has a query or a configuration, and asking for the other is an error. */
function onlyIfSet(outer: string, inner: string): Handler {
  return async (call, next) => {
    const reply = await next();
    if (reply.ok && !child(reply.body, outer)[inner])
      return call.fail("BadRequestException", `The group has no ${inner}`);
  };
}

export const resourceGroups = defineMends("resource-groups", {
  // moto reads only the deprecated name of this parameter.
  GetGroup: (call) => void (call.params.GroupName ??= call.params.Group),
  GetGroupQuery: onlyIfSet("GroupQuery", "ResourceQuery"),
  GetGroupConfiguration: onlyIfSet("GroupConfiguration", "Configuration"),
});
