import { defineListed } from "../kit";

const mwaa = { service: "mwaa", api: "mwaa" };

export const environment = defineListed({
  type: "aws_mwaa_environment",
  ...mwaa,
  operation: "ListEnvironments",
  items: "Environments",
  id: "{item}",
  name: "{item}",
  exposes: { arn: "arn:{partition}:airflow:{region}:{account}:environment/{item}" },
  holdsData: true,
});
