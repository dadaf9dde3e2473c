import { defineService, rate } from "../kit/service";

export const service = defineService({
  // Both versions of the API draw on one quota, of one call a second. The first has twice as many listings.
  limits: { SES: { concurrency: 1, ...rate(0.65, 1) }, SESv2: { concurrency: 1, ...rate(0.35, 1) } },
});
