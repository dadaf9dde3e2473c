import { defineService, rate } from "../kit/service";

export const service = defineService({
  limits: { Connect: { concurrency: 4, ...rate(1.5, 4), eachOperation: true } },
});
