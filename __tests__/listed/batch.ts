import { defineSeeds } from "../rig/seeds";

export default defineSeeds({
  seeds: [
    {
      call: "batch CreateSchedulingPolicy",
      input: { name: "fair", fairsharePolicy: { computeReservation: 10, shareDecaySeconds: 3600 } },
      type: "aws_batch_scheduling_policy",
      holds: { name: "fair", fair_share_policy: { share_decay_seconds: 3600 } },
    },
  ],
});
