import { beingDeleted, defineListed, ownedBy } from "../kit";

const sagemaker = { service: "sagemaker", api: "sagemaker" };

export const workforce = defineListed({
  type: "aws_sagemaker_workforce",
  ...sagemaker,
  operation: "ListWorkforces",
  items: "Workforces",
  id: "{WorkforceName}",
  name: "{WorkforceName}",
  exposes: { workforce_name: "{WorkforceName}", arn: "{WorkforceArn}" },
  rules: [{ when: { field: "Status", equals: "Deleting" }, verdict: beingDeleted("its Status says so") }],
});

export const workteam = defineListed({
  type: "aws_sagemaker_workteam",
  ...sagemaker,
  operation: "ListWorkteams",
  items: "Workteams",
  id: "{WorkteamName}",
  name: "{WorkteamName}",
  exposes: { workteam_name: "{WorkteamName}", arn: "{WorkteamArn}" },
  rules: [
    {
      when: { not: { field: "WorkteamArn", prefix: "arn:{partition}:sagemaker:{region}:{account}:" } },
      verdict: ownedBy("another account", "its ARN names another account"),
    },
  ],
});

export const humanTaskUi = defineListed({
  type: "aws_sagemaker_human_task_ui",
  ...sagemaker,
  operation: "ListHumanTaskUis",
  items: "HumanTaskUiSummaries",
  id: "{HumanTaskUiName}",
  name: "{HumanTaskUiName}",
  exposes: { human_task_ui_name: "{HumanTaskUiName}", arn: "{HumanTaskUiArn}" },
});

export const flowDefinition = defineListed({
  type: "aws_sagemaker_flow_definition",
  ...sagemaker,
  operation: "ListFlowDefinitions",
  items: "FlowDefinitionSummaries",
  id: "{FlowDefinitionName}",
  name: "{FlowDefinitionName}",
  exposes: { flow_definition_name: "{FlowDefinitionName}", arn: "{FlowDefinitionArn}" },
  rules: [
    {
      when: { field: "FlowDefinitionStatus", equals: "Deleting" },
      verdict: beingDeleted("its FlowDefinitionStatus says so"),
    },
  ],
});
