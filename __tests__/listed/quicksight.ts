import { defineSeeds } from "../rig/seeds";

export default defineSeeds({
  seeds: [
    {
      call: "quicksight CreateAccountSubscription",
      input: {
        AwsAccountId: "{{account}}",
        AccountName: "insights",
        Edition: "ENTERPRISE",
        AuthenticationMethod: "IAM_AND_QUICKSIGHT",
        NotificationEmail: "bi@example.com",
      },
      type: "aws_quicksight_account_subscription",
      holds: { account_name: "insights", edition: "ENTERPRISE" },
    },
    {
      call: "quicksight UpdateAccountSettings",
      input: { AwsAccountId: "{{account}}", DefaultNamespace: "default", TerminationProtectionEnabled: false },
      type: "aws_quicksight_account_settings",
      holds: { termination_protection_enabled: false },
    },
    {
      call: "quicksight CreateGroup",
      input: { AwsAccountId: "{{account}}", Namespace: "default", GroupName: "analysts", Description: "Reads sales" },
      type: "aws_quicksight_group",
      holds: { description: "Reads sales" },
    },
    {
      call: "quicksight CreateNamespace",
      input: { AwsAccountId: "{{account}}", Namespace: "partners", IdentityStore: "QUICKSIGHT" },
      type: "aws_quicksight_namespace",
      holds: { namespace: "partners" },
    },
    {
      call: "quicksight CreateGroup",
      input: { AwsAccountId: "{{account}}", Namespace: "partners", GroupName: "resellers" },
      type: "aws_quicksight_group",
      plans: { namespace: "partners", group_name: "resellers" },
    },
    {
      call: "quicksight RegisterUser",
      input: {
        AwsAccountId: "{{account}}",
        Namespace: "default",
        IdentityType: "QUICKSIGHT",
        Email: "reader@example.com",
        UserRole: "READER",
        UserName: "reader",
      },
    },
    {
      call: "quicksight CreateGroupMembership",
      input: { AwsAccountId: "{{account}}", Namespace: "default", GroupName: "analysts", MemberName: "reader" },
      type: "aws_quicksight_group_membership",
      holds: { member_name: "reader" },
    },
    {
      call: "quicksight CreateDataSource",
      input: {
        AwsAccountId: "{{account}}",
        DataSourceId: "lake",
        Name: "Lake",
        Type: "ATHENA",
        DataSourceParameters: { AthenaParameters: { WorkGroup: "reports" } },
      },
      type: "aws_quicksight_data_source",
      holds: { parameters: { athena: { work_group: "reports" } } },
    },
  ],
});
