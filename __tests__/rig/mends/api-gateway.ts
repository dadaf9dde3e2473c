import { type Call, defineMends, edit, type Tree } from "../mend";

const integrations = (call: Call) => call.state("REST integrations");
const stages = (call: Call) => call.state("REST stages");

const STOCK_MODELS = Object.entries({
  Empty: {},
  Error: { properties: { message: { type: "string" } } },
}).map(([name, rest]) => ({
  id: name.toLowerCase(),
  name,
  description: `This is a default ${name.toLowerCase()} schema model`,
  contentType: "application/json",
  schema: JSON.stringify(
    { $schema: "http://json-schema.org/draft-04/schema#", title: `${name} Schema`, type: "object", ...rest },
    null,
    2,
  ),
}));

function restoreApi(api: Tree, call: Call) {
  api.binaryMediaTypes = call.state("REST APIs").get(api.id)?.binaryMediaTypes;
  api.policy &&= JSON.stringify(api.policy).slice(1, -1).replaceAll("/", "\\/");
}

function restoreIntegration(live: Tree, call: Call, resourceId: string, httpMethod: string) {
  const given = integrations(call).get(`${resourceId} ${httpMethod}`) ?? {};
  for (const name of ["connectionId", "cacheKeyParameters", "integrationTarget"]) live[name] = given[name];
  live.responseTransferMode = given.responseTransferMode ?? "BUFFERED";
  live.passthroughBehavior ??= "WHEN_NO_MATCH";
  live.timeoutInMillis ??= 29_000;
  live.cacheNamespace ??= resourceId;
}

function restoreStage(live: Tree, call: Call) {
  live.canarySettings = stages(call).get(`${call.params.restapi_id} ${live.stageName}`)?.canarySettings;
}

/** Version 2 signs with this name too, and lists under `items`. */
export const rest = defineMends("apigateway", {
  CreateRestApi: edit((body, call) => call.state("REST APIs").set(body.id, call.params)),
  GetRestApi: edit(restoreApi),
  GetRestApis: edit((body, call) => body.item.forEach((api: Tree) => restoreApi(api, call))),
  // The body has an httpMethod too, the backend's, so the method's own comes from the path.
  PutIntegration: edit((_body, call) =>
    integrations(call).set(`${call.params.resource_id} ${call.path.split("/")[6]}`, call.params),
  ),
  GetIntegration: edit((body, call) =>
    restoreIntegration(body, call, call.params.resource_id, call.params.http_method),
  ),
  GetResources: edit((body, call) => {
    for (const { id, resourceMethods = {} } of body.item) {
      for (const [httpMethod, { methodIntegration }] of Object.entries<Tree>(resourceMethods)) {
        if (call.params.embed !== "methods") resourceMethods[httpMethod] = {};
        else if (methodIntegration) restoreIntegration(methodIntegration, call, id, httpMethod);
      }
    }
  }),
  GetModels: edit((body) => body.item?.push(...STOCK_MODELS)),
  GetModel(call) {
    const stock = STOCK_MODELS.find(({ name }) => name === call.params.model_name);
    return stock && call.answer(stock);
  },
  CreateStage: edit((_body, call) =>
    stages(call).set(`${call.params.restapi_id} ${call.params.stageName}`, call.params),
  ),
  GetStage: edit(restoreStage),
  GetStages: edit((body, call) => body.item?.forEach((live: Tree) => restoreStage(live, call))),
});

function fillIntegration(live: Tree) {
  live.connectionType ??= "INTERNET";
  live.payloadFormatVersion ??= "1.0";
}

export const v2 = defineMends("apigatewayv2", {
  GetIntegration: edit(fillIntegration),
  GetIntegrations: edit((body) => body.items.forEach(fillIntegration)),
  // moto can read an API's authorizers only one by one.
  CreateAuthorizer: edit((body, call) =>
    call.state(`authorizers of ${call.params.apiId}`).set(body.authorizerId, body),
  ),
  GetAuthorizers: (call) => call.answer({ items: [...call.state(`authorizers of ${call.params.apiId}`).values()] }),
});
