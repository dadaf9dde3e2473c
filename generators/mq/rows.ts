import { awsDefault, defineListed } from "../kit";

const mq = { service: "mq", api: "mq" };

export const configuration = defineListed({
  type: "aws_mq_configuration",
  ...mq,
  operation: "ListConfigurations",
  input: { MaxResults: 100 },
  items: "Configurations",
  id: "{Id}",
  name: "{Name}",
  exposes: { id: "{Id}", arn: "{Arn}" },
  tags: "Tags",
  rules: [
    {
      when: {
        all: [
          { field: "LatestRevision.Description", prefix: "Auto-generated default for" },
          { field: "LatestRevision.Revision", equals: 1 },
        ],
      },
      verdict: awsDefault("Amazon MQ made it for a broker, and it has its first revision"),
    },
  ],
  carriers: [{ path: /^data$/, reading: "script" }],
});
