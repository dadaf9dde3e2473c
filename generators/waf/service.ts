import { defineService, rate } from "../kit/service";

const slow = { concurrency: 2, ...rate(4, 5) };

export const service = defineService({
  topics: {
    waf: { topic: "waf", rank: 1 },
    waf_regional: { topic: "waf", rank: 2 },
    wafv2_cloudfront: { topic: "waf", rank: 3 },
    wafv2_regional: { topic: "waf", rank: 4 },
  },
  limits: { WAF: slow, "WAF Regional": slow, WAFV2: { ...slow, except: { ListResourcesForWebACL: rate(0.8, 1) } } },
});
