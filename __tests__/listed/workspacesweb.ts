import { defineSeeds } from "../rig/seeds";

export default defineSeeds({
  seeds: [
    {
      call: "workspaces-web CreatePortal",
      input: {
        displayName: "contractors",
        authenticationType: "Standard",
        instanceType: "standard.large",
        maxConcurrentSessions: 7,
      },
      as: "portal",
      type: "aws_workspacesweb_portal",
      holds: { max_concurrent_sessions: 7 },
    },
    {
      call: "workspaces-web CreateBrowserSettings",
      input: { browserPolicy: JSON.stringify({ chromePolicies: { ShowHomeButton: { value: true } } }) },
      type: "aws_workspacesweb_browser_settings",
      plans: { browser_policy: JSON.stringify({ chromePolicies: { ShowHomeButton: { value: true } } }) },
    },
    {
      call: "workspaces-web CreateNetworkSettings",
      input: {
        vpcId: "vpc-0a1b2c3d",
        subnetIds: ["subnet-0a1b2c3d", "subnet-1a1b2c3d"],
        securityGroupIds: ["sg-0a1b2c3d"],
      },
      as: "networkSettings",
      type: "aws_workspacesweb_network_settings",
      holds: { vpc_id: "vpc-0a1b2c3d" },
    },
    {
      call: "workspaces-web AssociateNetworkSettings",
      input: { portalArn: "{{portal.portalArn}}", networkSettingsArn: "{{networkSettings.networkSettingsArn}}" },
      type: "aws_workspacesweb_network_settings_association",
      plans: { network_settings_arn: "{{networkSettings.networkSettingsArn}}", portal_arn: "{{portal.portalArn}}" },
    },
    {
      call: "workspaces-web CreateUserSettings",
      input: {
        copyAllowed: "Disabled",
        pasteAllowed: "Enabled",
        downloadAllowed: "Disabled",
        uploadAllowed: "Enabled",
        printAllowed: "Disabled",
      },
      as: "userSettings",
      type: "aws_workspacesweb_user_settings",
      holds: { copy_allowed: "Disabled", paste_allowed: "Enabled" },
    },
    {
      call: "workspaces-web AssociateUserSettings",
      input: { portalArn: "{{portal.portalArn}}", userSettingsArn: "{{userSettings.userSettingsArn}}" },
      type: "aws_workspacesweb_user_settings_association",
      plans: { user_settings_arn: "{{userSettings.userSettingsArn}}", portal_arn: "{{portal.portalArn}}" },
    },
    {
      call: "workspaces-web CreateUserAccessLoggingSettings",
      input: { kinesisStreamArn: "arn:aws:kinesis:us-east-1:210987654321:stream/amazon-workspaces-web-visits" },
      as: "userAccessLoggingSettings",
      type: "aws_workspacesweb_user_access_logging_settings",
      holds: { kinesis_stream_arn: "arn:aws:kinesis:us-east-1:210987654321:stream/amazon-workspaces-web-visits" },
    },
    {
      call: "workspaces-web AssociateUserAccessLoggingSettings",
      input: {
        portalArn: "{{portal.portalArn}}",
        userAccessLoggingSettingsArn: "{{userAccessLoggingSettings.userAccessLoggingSettingsArn}}",
      },
      type: "aws_workspacesweb_user_access_logging_settings_association",
      plans: {
        user_access_logging_settings_arn: "{{userAccessLoggingSettings.userAccessLoggingSettingsArn}}",
        portal_arn: "{{portal.portalArn}}",
      },
    },
  ],
});
