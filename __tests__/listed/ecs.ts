import { defineSeeds } from "../rig/seeds";

export default defineSeeds({
  seeds: [
    {
      call: "ecs PutAccountSettingDefault",
      input: { name: "containerInsights", value: "enabled" },
      type: "aws_ecs_account_setting_default",
      holds: { name: "containerInsights", value: "enabled" },
    },
  ],
});
