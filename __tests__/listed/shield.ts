import { defineSeeds } from "../rig/seeds";

export default defineSeeds({
  seeds: [
    {
      call: "shield CreateSubscription",
      input: {},
      region: "us-east-1",
      type: "aws_shield_subscription",
      plans: { auto_renew: "ENABLED" },
    },
    {
      call: "shield CreateProtection",
      input: { Name: "site", ResourceArn: "arn:aws:cloudfront::{{account}}:distribution/E2QWRUHEXAMPLE" },
      region: "us-east-1",
      type: "aws_shield_protection",
      holds: { name: "site" },
    },
  ],
});
