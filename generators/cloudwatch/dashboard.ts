import { CloudWatchClient, GetDashboardCommand, paginateListDashboards } from "@aws-sdk/client-cloudwatch";
import type { CloudwatchDashboardConfig } from "@cdktf/provider-aws/lib/cloudwatch-dashboard";
import { defineGenerator, json, listAll, type Draft } from "../kit";

export const dashboard = defineGenerator({
  type: "aws_cloudwatch_dashboard",
  service: "cloudwatch",
  // Every region lists the same dashboards.
  scope: "global",
  permissions: ["cloudwatch:ListDashboards", "cloudwatch:GetDashboard"],
  list: (aws) => listAll(aws.client(CloudWatchClient), paginateListDashboards, {}, (page) => page.DashboardEntries),
  importId: ({ DashboardName }) => DashboardName,
  async read({ DashboardName }, aws) {
    const { DashboardBody } = await aws.client(CloudWatchClient).send(new GetDashboardCommand({ DashboardName }));
    return { DashboardName, DashboardBody };
  },
  identify: ({ DashboardName }) => ({ name: DashboardName }),
  config: ({ DashboardName, DashboardBody }): Draft<CloudwatchDashboardConfig, "aws_cloudwatch_dashboard"> => ({
    dashboardName: DashboardName,
    dashboardBody: json(DashboardBody),
  }),
  terraformer: "cloudwatch",
  cloudFormation: "AWS::CloudWatch::Dashboard",
});
