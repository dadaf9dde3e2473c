import { defineSeeds } from "../rig/seeds";

const target = { rpoInSecs: 3600, rtoInSecs: 7200 };

export default defineSeeds({
  seeds: [
    {
      call: "resiliencehub CreateResiliencyPolicy",
      input: { policyName: "orders", tier: "Critical", policy: { AZ: target, Hardware: target, Software: target } },
      type: "aws_resiliencehub_resiliency_policy",
      holds: { name: "orders", tier: "Critical" },
    },
  ],
});
