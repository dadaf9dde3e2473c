import { defineSeeds } from "../rig/seeds";

export default defineSeeds({
  seeds: [
    {
      call: "lexv2-models CreateBot",
      input: {
        botName: "orders",
        description: "Takes orders",
        roleArn: "{{role}}",
        dataPrivacy: { childDirected: false },
        idleSessionTTLInSeconds: 120,
        botType: "Bot",
      },
      type: "aws_lexv2models_bot",
      holds: { name: "orders", idle_session_ttl_in_seconds: 120 },
    },
  ],
});
