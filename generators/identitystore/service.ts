import { defineService, rate } from "../kit/service";

export const service = defineService({
  topics: { identitystore: { topic: "single-sign-on", rank: 1 } },
  limits: { identitystore: { concurrency: 4, ...rate(10, 10) }, "SSO Admin": { concurrency: 4, ...rate(15, 20) } },
});
