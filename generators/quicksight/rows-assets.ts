import { beingDeleted, defineListed, defineUnlisted, ownedBy, unsupported } from "../kit";
import { notSignedUp } from "./not-signed-up";

const quicksight = { service: "quicksight", api: "quicksight", noneOn: notSignedUp };

const account = { AwsAccountId: "{account}" };

export const dataSource = defineListed({
  type: "aws_quicksight_data_source",
  ...quicksight,
  operation: "ListDataSources",
  input: account,
  items: "DataSources",
  id: "{account}/{DataSourceId}",
  name: "{Name}",
  exposes: { data_source_id: "{DataSourceId}", arn: "{Arn}" },
  rules: [
    { when: { field: "Status", equals: "DELETED" }, verdict: beingDeleted("its Status says so") },
    {
      when: { absent: "DataSourceParameters" },
      verdict: unsupported("AWS returns no parameters for it, which the provider requires"),
    },
  ],
});

export const dataSet = defineListed({
  type: "aws_quicksight_data_set",
  ...quicksight,
  operation: "ListDataSets",
  input: account,
  items: "DataSetSummaries",
  detail: {
    operation: "DescribeDataSet",
    input: { ...account, DataSetId: "{DataSetId}" },
    noneOn: [{ name: "InvalidParameterValueException", message: /not supported through API/i }],
  },
  id: "{account},{DataSetId}",
  name: "{Name}",
  exposes: { data_set_id: "{DataSetId}", arn: "{Arn}" },
  rules: [
    {
      when: { absent: "detail.DataSet" },
      verdict: unsupported("the API cannot describe its kind of data set, such as an uploaded file"),
    },
  ],
});

export const refreshSchedule = defineListed({
  type: "aws_quicksight_refresh_schedule",
  ...quicksight,
  parents: [dataSet],
  operation: "ListRefreshSchedules",
  input: { ...account, DataSetId: "{parent.DataSetId}" },
  items: "RefreshSchedules",
  noneOn: ["ResourceNotFoundException"],
  id: "{account},{parent.DataSetId},{ScheduleId}",
  suffix: "{ScheduleId}",
});

export const analysis = defineListed({
  type: "aws_quicksight_analysis",
  ...quicksight,
  operation: "ListAnalyses",
  input: account,
  items: "AnalysisSummaryList",
  id: "{account},{AnalysisId}",
  name: "{Name}",
  exposes: { analysis_id: "{AnalysisId}", arn: "{Arn}" },
  rules: [{ when: { field: "Status", equals: "DELETED" }, verdict: beingDeleted("its Status says so") }],
});

export const dashboard = defineListed({
  type: "aws_quicksight_dashboard",
  ...quicksight,
  operation: "ListDashboards",
  input: account,
  items: "DashboardSummaryList",
  id: "{account},{DashboardId}",
  name: "{Name}",
  exposes: { dashboard_id: "{DashboardId}", arn: "{Arn}" },
});

export const template = defineListed({
  type: "aws_quicksight_template",
  ...quicksight,
  operation: "ListTemplates",
  input: account,
  items: "TemplateSummaryList",
  id: "{account},{TemplateId}",
  name: "{Name}",
  exposes: { template_id: "{TemplateId}", arn: "{Arn}" },
});

export const templateAlias = defineListed({
  type: "aws_quicksight_template_alias",
  ...quicksight,
  parents: [template],
  operation: "ListTemplateAliases",
  input: { ...account, TemplateId: "{parent.TemplateId}" },
  items: "TemplateAliasList",
  id: "{account},{parent.TemplateId},{AliasName}",
  exposes: { arn: "{Arn}" },
  suffix: "{AliasName}",
  rules: [{ when: { field: "AliasName", prefix: "$" }, verdict: ownedBy("QuickSight", "its name starts with $") }],
});

export const theme = defineListed({
  type: "aws_quicksight_theme",
  ...quicksight,
  operation: "ListThemes",
  input: { ...account, Type: "CUSTOM" },
  items: "ThemeSummaryList",
  id: "{account},{ThemeId}",
  name: "{Name}",
  exposes: { theme_id: "{ThemeId}", arn: "{Arn}" },
});

export const folder = defineListed({
  type: "aws_quicksight_folder",
  ...quicksight,
  operation: "ListFolders",
  input: account,
  items: "FolderSummaryList",
  id: "{account},{FolderId}",
  name: "{Name}",
  exposes: { folder_id: "{FolderId}", arn: "{Arn}" },
});

export const vpcConnection = defineListed({
  type: "aws_quicksight_vpc_connection",
  ...quicksight,
  operation: "ListVPCConnections",
  input: account,
  items: "VPCConnectionSummaries",
  id: "{account},{VPCConnectionId}",
  name: "{Name}",
  exposes: { vpc_connection_id: "{VPCConnectionId}", arn: "{Arn}" },
  vpcId: "{VPCId}",
  rules: [
    {
      when: { field: "Status", equals: ["DELETION_IN_PROGRESS", "DELETED"] },
      verdict: beingDeleted("its Status says so"),
    },
  ],
});

export const keyRegistration = defineListed({
  type: "aws_quicksight_key_registration",
  ...quicksight,
  operation: "DescribeKeyRegistration",
  input: account,
  exists: { present: "KeyRegistration" },
  id: "{account}",
  name: "keys",
});

export const unlisted = defineUnlisted({
  aws_quicksight_ingestion: "An ingestion is one run of a refresh, and every refresh adds one.",
  aws_quicksight_folder_membership: "Its id needs the member's type in capitals, which AWS's listing does not give.",
});
