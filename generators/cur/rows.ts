import { defineListed } from "../kit";

export const report = defineListed({
  type: "aws_cur_report_definition",
  service: "cur",
  api: "cur",
  scope: "global",
  regions: ["us-east-1", "cn-northwest-1"],
  operation: "DescribeReportDefinitions",
  items: "ReportDefinitions",
  id: "{ReportName}",
  name: "{ReportName}",
  exposes: { arn: "arn:{partition}:cur:{region}:{account}:definition/{ReportName}" },
});
