import { defineService, rate } from "../kit/service";

export const service = defineService({
  limits: { EventBridge: { concurrency: 8, ...rate(40, 50) } },
});
