import { defineService, rate } from "../kit/service";

export const service = defineService({
  limits: { "API Gateway": { concurrency: 4, ...rate(4, 25), except: { GetResources: rate(2, 4) } } },
  actions: { "apigateway:*": "apigateway:GET" },
  topics: { api_gateway: { topic: "apis", rank: 1 } },
});
