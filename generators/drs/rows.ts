import { defineListed } from "../kit";

export const replicationTemplate = defineListed({
  type: "aws_drs_replication_configuration_template",
  service: "drs",
  api: "drs",
  operation: "DescribeReplicationConfigurationTemplates",
  items: "items",
  id: "{replicationConfigurationTemplateID}",
  name: "replication",
  tags: "tags",
  exposes: { arn: "{arn}" },
});
