import { allBut, defineService, rate } from "../kit/service";

/** Both versions of the API draw on one quota, of one call a second. */
const half = { concurrency: 1, ...rate(0.5, 1) };

export const service = defineService({
  limits: { SES: half, SESv2: half },
  offered: allBut(`ap-east-1 ap-east-2 ap-southeast-4 ap-southeast-6 ap-southeast-7 eu-south-2 mx-central-1
    cn-north-1 cn-northwest-1`),
});
