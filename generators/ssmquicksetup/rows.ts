import { defineListed } from "../kit";

export const manager = defineListed({
  type: "aws_ssmquicksetup_configuration_manager",
  service: "ssmquicksetup",
  api: "ssm-quicksetup",
  operation: "ListConfigurationManagers",
  items: "ConfigurationManagersList",
  id: "{ManagerArn}",
  name: "{Name ?? ManagerArn|last}",
  exposes: { manager_arn: "{ManagerArn}" },
});
