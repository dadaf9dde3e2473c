import { defineSeeds } from "../rig/seeds";

export default defineSeeds({
  seeds: [
    {
      call: "appconfig CreateApplication",
      input: { Name: "shop", Description: "The shop's flags" },
      as: "app",
      type: "aws_appconfig_application",
      holds: { name: "shop", description: "The shop's flags" },
    },
    {
      call: "appconfig CreateConfigurationProfile",
      input: { ApplicationId: "{{app.Id}}", Name: "flags", LocationUri: "hosted", Type: "AWS.AppConfig.FeatureFlags" },
      type: "aws_appconfig_configuration_profile",
      holds: { name: "flags", type: "AWS.AppConfig.FeatureFlags" },
    },
  ],
});
