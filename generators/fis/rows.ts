import { defineListed } from "../kit";

const fis = { service: "fis", api: "fis" };

export const template = defineListed({
  type: "aws_fis_experiment_template",
  ...fis,
  operation: "ListExperimentTemplates",
  items: "experimentTemplates",
  id: "{id}",
  name: "{description}",
  tags: "tags",
  exposes: { id: "{id}" },
});

export const targetAccount = defineListed({
  type: "aws_fis_target_account_configuration",
  ...fis,
  parents: [template],
  operation: "ListTargetAccountConfigurations",
  input: { experimentTemplateId: "{parent.id}" },
  items: "targetAccountConfigurations",
  id: "{accountId},{parent.id}",
  suffix: "{accountId}",
});
