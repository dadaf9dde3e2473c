import { defineSeeds } from "../rig/seeds";

export default defineSeeds({
  seeds: [
    {
      call: "mq CreateConfiguration",
      input: { Name: "tuned", EngineType: "ACTIVEMQ", EngineVersion: "5.18" },
      as: "config",
      type: "aws_mq_configuration",
      holds: { engine_version: "5.18" },
    },
    {
      call: "mq UpdateConfiguration",
      input: {
        ConfigurationId: "{{config.Id}}",
        Description: "Tuned",
        Data: Buffer.from('<broker xmlns="http://activemq.apache.org/schema/core"/>').toString("base64"),
      },
    },
  ],
});
