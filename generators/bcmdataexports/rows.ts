import { defineListed } from "../kit";

export const dataExport = defineListed({
  type: "aws_bcmdataexports_export",
  service: "bcmdataexports",
  api: "bcm-data-exports",
  scope: "global",
  regions: ["us-east-1"],
  operation: "ListExports",
  items: "Exports",
  id: "{ExportArn}",
  name: "{ExportName}",
  exposes: { arn: "{ExportArn}" },
});
