import { defineService, rate } from "../kit/service";

export const service = defineService({
  topics: { cognito: { topic: "cognito" } },
  limits: { "Cognito Identity Provider": { concurrency: 4, ...rate(4, 5) } },
});
