import { defineListed, ownedBy } from "../kit";
import { app } from "./list-codedeploy";

const codeDeploy = { service: "codedeploy", api: "codedeploy" };

export const deploymentGroup = defineListed({
  type: "aws_codedeploy_deployment_group",
  ...codeDeploy,
  parents: [app],
  parentFields: [""],
  operation: "ListDeploymentGroups",
  input: { applicationName: "{parent}" },
  items: "deploymentGroups",
  id: "{parent}:{item}",
  suffix: "{item}",
  exposes: { arn: "arn:{partition}:codedeploy:{region}:{account}:deploymentgroup:{parent}/{item}" },
});

export const deploymentConfig = defineListed({
  type: "aws_codedeploy_deployment_config",
  ...codeDeploy,
  operation: "ListDeploymentConfigs",
  items: "deploymentConfigsList",
  id: "{item}",
  name: "{item}",
  exposes: { id: "{item}", arn: "arn:{partition}:codedeploy:{region}:{account}:deploymentconfig:{item}" },
  rules: [
    {
      when: { field: "item", prefix: "CodeDeployDefault." },
      verdict: ownedBy("AWS", "its name starts with CodeDeployDefault."),
    },
  ],
});
