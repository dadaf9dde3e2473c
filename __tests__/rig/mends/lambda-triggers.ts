import { randomUUID } from "node:crypto";
import { type Call, defineMends, edit, type Handler, type Tree } from "../mend";

/** moto knows no qualifiers for URLs, invoke configs and policies, and no sources but queues and streams. */

const arnOf = (call: Call, resource: string) => `arn:aws:lambda:${call.region}:${call.accountId}:${resource}`;

function functionArn(call: Call): string {
  const { FunctionName: name, Qualifier: qualifier } = call.params;
  const arn = name.startsWith("arn:") ? name : arnOf(call, `function:${name}`);
  return (qualifier && !arn.endsWith(`:${qualifier}`) ? `${arn}:${qualifier}` : arn).replace(/:\$LATEST$/, "");
}

const missing = (call: Call) =>
  call.fail("ResourceNotFoundException", "The resource you requested does not exist.", 404);

/** A setting of which a function and each of its aliases have at most one. */
function setting(listField: string, complete: (params: Tree, arn: string, call: Call) => Tree) {
  const put: Handler = (call) => {
    const arn = functionArn(call);
    const { FunctionName, Qualifier, ...params } = call.params;
    return call.answer(
      call
        .state(listField)
        .set(arn, complete(params, arn, call))
        .get(arn),
    );
  };
  const get: Handler = (call) => {
    const held = call.state(listField).get(functionArn(call));
    return held ? call.answer(held) : missing(call);
  };
  const list: Handler = (call) => {
    const held = [...call.state(listField)].filter(([arn]) => `${arn}:`.startsWith(`${functionArn(call)}:`));
    return call.answer({ [listField]: held.map(([, value]) => value) });
  };
  return { put, get, list };
}

const url = setting("FunctionUrlConfigs", (params, arn, { region }) => ({
  InvokeMode: "BUFFERED",
  ...params,
  FunctionArn: arn,
  FunctionUrl: `https://${randomUUID().replaceAll("-", "")}.lambda-url.${region}.on.aws/`,
}));

const invokeConfig = setting("FunctionEventInvokeConfigs", (params, arn) => ({
  ...params,
  FunctionArn: arn.split(":").length > 7 ? arn : `${arn}:$LATEST`,
  DestinationConfig: { OnSuccess: {}, OnFailure: {}, ...params.DestinationConfig },
}));

function statement(call: Call): Tree {
  const { params } = call;
  const principal = /^\d{12}$/.test(params.Principal) ? `arn:aws:iam::${params.Principal}:root` : params.Principal;
  const conditions = Object.entries({
    StringEquals: {
      "AWS:SourceAccount": params.SourceAccount,
      "aws:PrincipalOrgID": params.PrincipalOrgID,
      "lambda:EventSourceToken": params.EventSourceToken,
      "lambda:FunctionUrlAuthType": params.FunctionUrlAuthType,
    },
    ArnLike: { "AWS:SourceArn": params.SourceArn },
    Bool: { "lambda:InvokedViaFunctionUrl": params.InvokedViaFunctionUrl?.toString() },
  }).filter(([, keys]) => Object.values(keys).some(Boolean));
  return {
    Sid: params.StatementId,
    Effect: "Allow",
    Principal: principal === "*" ? "*" : { [principal.startsWith("arn:") ? "AWS" : "Service"]: principal },
    Action: params.Action,
    Resource: functionArn(call),
    Condition: conditions.length > 0 ? Object.fromEntries(conditions) : undefined,
  };
}

const policies = (call: Call) => call.state<Tree[]>("lambda policies");
const mappings = (call: Call) => call.state(`lambda mappings in ${call.region}`);

const STREAM_DEFAULTS = {
  BatchSize: 100,
  BisectBatchOnFunctionError: false,
  DestinationConfig: { OnFailure: {} },
  MaximumRecordAgeInSeconds: -1,
  MaximumRetryAttempts: -1,
  ParallelizationFactor: 1,
  TumblingWindowInSeconds: 0,
};

function createMapping(call: Call) {
  const { FunctionName, Enabled = true, Tags, ...params } = call.params;
  const UUID = randomUUID();
  const mapping = {
    MaximumBatchingWindowInSeconds: 0,
    FunctionResponseTypes: [],
    ...(/:(kinesis|dynamodb):/.test(params.EventSourceArn) ? STREAM_DEFAULTS : { BatchSize: 10 }),
    ...params,
    UUID,
    EventSourceMappingArn: arnOf(call, `event-source-mapping:${UUID}`),
    FunctionArn: functionArn(call),
    State: Enabled ? "Enabled" : "Disabled",
  };
  mappings(call).set(UUID, mapping);
  call.state("lambda mapping tags").set(mapping.EventSourceMappingArn, Tags ?? {});
  return call.answer(mapping);
}

export default defineMends("lambda", {
  CreateFunctionUrlConfig: url.put,
  GetFunctionUrlConfig: url.get,
  ListFunctionUrlConfigs: url.list,
  PutFunctionEventInvokeConfig: invokeConfig.put,
  GetFunctionEventInvokeConfig: invokeConfig.get,
  ListFunctionEventInvokeConfigs: invokeConfig.list,
  AddPermission: edit((_body, call) =>
    policies(call).set(functionArn(call), [...(policies(call).get(functionArn(call)) ?? []), statement(call)]),
  ),
  GetPolicy(call) {
    const Statement = policies(call).get(functionArn(call));
    return Statement
      ? call.answer({ Policy: JSON.stringify({ Version: "2012-10-17", Id: "default", Statement }) })
      : missing(call);
  },
  CreateEventSourceMapping: createMapping,
  GetEventSourceMapping(call) {
    const mapping = mappings(call).get(call.params.UUID);
    return mapping ? call.answer(mapping) : missing(call);
  },
  ListEventSourceMappings: (call) =>
    call.answer({
      EventSourceMappings: [...mappings(call).values()].map((mapping) =>
        mapping.KMSKeyArn ? { ...mapping, FilterCriteria: undefined } : mapping,
      ),
    }),
  ListTags(call) {
    const Tags = call.state("lambda mapping tags").get(call.params.Resource);
    return Tags && call.answer({ Tags });
  },
});
