import { defineSeeds } from "../rig/seeds";

export default defineSeeds({
  seeds: [
    { call: "codedeploy CreateApplication", input: { applicationName: "shop", computePlatform: "Server" } },
    {
      call: "codedeploy CreateDeploymentGroup",
      input: {
        applicationName: "shop",
        deploymentGroupName: "web",
        serviceRoleArn: "{{role}}",
        deploymentConfigName: "CodeDeployDefault.AllAtOnce",
        deploymentStyle: { deploymentType: "IN_PLACE", deploymentOption: "WITHOUT_TRAFFIC_CONTROL" },
      },
      type: "aws_codedeploy_deployment_group",
      holds: { deployment_group_name: "web", deployment_config_name: "CodeDeployDefault.AllAtOnce" },
    },
  ],
});
