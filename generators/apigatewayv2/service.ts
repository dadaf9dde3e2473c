import { defineService, rate } from "../kit/service";

export const service = defineService({
  limits: { ApiGatewayV2: { concurrency: 4, ...rate(3, 10) } },
  topics: { api_gatewayv2: { topic: "apis", rank: 2 } },
});
