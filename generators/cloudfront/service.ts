import { defineService, rate } from "../kit/service";

export const service = defineService({
  limits: { CloudFront: { concurrency: 2, ...rate(4, 10) } },
  topics: { cloudfront: { topic: "cdn" } },
  carriers: [{ type: /^aws_cloudfrontkeyvaluestore_/, path: /(^|\.)value$/, reading: "setting" }],
});
