import { allBut, defineService, rate } from "../kit/service";

const slow = { concurrency: 2, ...rate(4, 5) };

export const service = defineService({
  topics: {
    waf: { topic: "waf", rank: 1 },
    waf_regional: { topic: "waf", rank: 2 },
    wafv2_cloudfront: { topic: "waf", rank: 3 },
    wafv2_regional: { topic: "waf", rank: 4 },
  },
  limits: { WAF: slow, "WAF Regional": slow, WAFV2: { ...slow, except: { ListResourcesForWebACL: rate(0.8, 1) } } },
  // For WAF Classic's regional API.
  offered: allBut("ap-east-2 ap-southeast-5 ap-southeast-6 ap-southeast-7 ca-west-1 mx-central-1"),
});
