import { defineSeeds } from "../rig/seeds";

export default defineSeeds({
  seeds: [
    {
      call: "ivs CreateChannel",
      input: { name: "keynote", latencyMode: "NORMAL", type: "BASIC" },
      type: "aws_ivs_channel",
      holds: { name: "keynote", latency_mode: "NORMAL" },
    },
  ],
});
