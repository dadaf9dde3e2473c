import { allBut, defineService, rate } from "../kit/service";

export const service = defineService({
  // Both versions of the API draw on one quota, of one call a second. The first has twice as many listings.
  limits: { SES: { concurrency: 1, ...rate(0.65, 1) }, SESv2: { concurrency: 1, ...rate(0.35, 1) } },
  offered: allBut(`ap-east-1 ap-east-2 ap-southeast-4 ap-southeast-6 ap-southeast-7 eu-south-2 mx-central-1
    cn-north-1 cn-northwest-1`),
});
