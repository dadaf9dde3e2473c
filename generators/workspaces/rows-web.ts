import { defineListed, defineUnlisted, holdsSecret } from "../kit";

const web = { service: "workspacesweb", api: "workspaces-web" };

export const portal = defineListed({
  type: "aws_workspacesweb_portal",
  ...web,
  operation: "ListPortals",
  items: "portals",
  id: "{portalArn}",
  name: "{displayName}",
  exposes: { portal_arn: "{portalArn}" },
});

export const identityProvider = defineListed({
  type: "aws_workspacesweb_identity_provider",
  ...web,
  parents: [portal],
  operation: "ListIdentityProviders",
  input: { portalArn: "{parent.portalArn}" },
  items: "identityProviders",
  id: "{identityProviderArn}",
  name: "{identityProviderName}",
  rules: [
    {
      when: { field: "identityProviderType", differs: "SAML" },
      verdict: holdsSecret("the provider reads its client secret"),
    },
  ],
});

export const browserSettings = defineListed({
  type: "aws_workspacesweb_browser_settings",
  ...web,
  operation: "ListBrowserSettings",
  items: "browserSettings",
  id: "{browserSettingsArn}",
  name: "{browserSettingsArn|last}",
  exposes: { browser_settings_arn: "{browserSettingsArn}" },
});

export const dataProtectionSettings = defineListed({
  type: "aws_workspacesweb_data_protection_settings",
  ...web,
  operation: "ListDataProtectionSettings",
  items: "dataProtectionSettings",
  id: "{dataProtectionSettingsArn}",
  name: "{displayName}",
  exposes: { data_protection_settings_arn: "{dataProtectionSettingsArn}" },
});

export const dataProtectionSettingsAssociation = defineListed({
  type: "aws_workspacesweb_data_protection_settings_association",
  ...web,
  parents: [portal],
  operation: "GetPortal",
  input: { portalArn: "{parent.portalArn}" },
  items: "portal",
  exists: { present: "dataProtectionSettingsArn" },
  id: "{dataProtectionSettingsArn},{portalArn}",
});

export const ipAccessSettings = defineListed({
  type: "aws_workspacesweb_ip_access_settings",
  ...web,
  operation: "ListIpAccessSettings",
  items: "ipAccessSettings",
  id: "{ipAccessSettingsArn}",
  name: "{displayName}",
  exposes: { ip_access_settings_arn: "{ipAccessSettingsArn}" },
});

export const ipAccessSettingsAssociation = defineListed({
  type: "aws_workspacesweb_ip_access_settings_association",
  ...web,
  parents: [portal],
  operation: "GetPortal",
  input: { portalArn: "{parent.portalArn}" },
  items: "portal",
  exists: { present: "ipAccessSettingsArn" },
  id: "{ipAccessSettingsArn},{portalArn}",
});

export const networkSettings = defineListed({
  type: "aws_workspacesweb_network_settings",
  ...web,
  operation: "ListNetworkSettings",
  items: "networkSettings",
  id: "{networkSettingsArn}",
  name: "{networkSettingsArn|last}",
  exposes: { network_settings_arn: "{networkSettingsArn}" },
  vpcId: "{vpcId}",
});

export const networkSettingsAssociation = defineListed({
  type: "aws_workspacesweb_network_settings_association",
  ...web,
  parents: [portal],
  operation: "GetPortal",
  input: { portalArn: "{parent.portalArn}" },
  items: "portal",
  exists: { present: "networkSettingsArn" },
  id: "{networkSettingsArn},{portalArn}",
});

export const sessionLogger = defineListed({
  type: "aws_workspacesweb_session_logger",
  ...web,
  operation: "ListSessionLoggers",
  items: "sessionLoggers",
  id: "{sessionLoggerArn}",
  name: "{displayName}",
  exposes: { session_logger_arn: "{sessionLoggerArn}" },
});

export const sessionLoggerAssociation = defineListed({
  type: "aws_workspacesweb_session_logger_association",
  ...web,
  parents: [portal],
  operation: "GetPortal",
  input: { portalArn: "{parent.portalArn}" },
  items: "portal",
  exists: { present: "sessionLoggerArn" },
  id: "{sessionLoggerArn},{portalArn}",
});

export const trustStore = defineListed({
  type: "aws_workspacesweb_trust_store",
  ...web,
  operation: "ListTrustStores",
  items: "trustStores",
  id: "{trustStoreArn}",
  name: "{trustStoreArn|last}",
  exposes: { trust_store_arn: "{trustStoreArn}" },
});

export const trustStoreAssociation = defineListed({
  type: "aws_workspacesweb_trust_store_association",
  ...web,
  parents: [portal],
  operation: "GetPortal",
  input: { portalArn: "{parent.portalArn}" },
  items: "portal",
  exists: { present: "trustStoreArn" },
  id: "{trustStoreArn},{portalArn}",
});

export const userAccessLoggingSettings = defineListed({
  type: "aws_workspacesweb_user_access_logging_settings",
  ...web,
  operation: "ListUserAccessLoggingSettings",
  items: "userAccessLoggingSettings",
  id: "{userAccessLoggingSettingsArn}",
  name: "{userAccessLoggingSettingsArn|last}",
  exposes: { user_access_logging_settings_arn: "{userAccessLoggingSettingsArn}" },
});

export const userAccessLoggingSettingsAssociation = defineListed({
  type: "aws_workspacesweb_user_access_logging_settings_association",
  ...web,
  parents: [portal],
  operation: "GetPortal",
  input: { portalArn: "{parent.portalArn}" },
  items: "portal",
  exists: { present: "userAccessLoggingSettingsArn" },
  id: "{userAccessLoggingSettingsArn},{portalArn}",
});

export const userSettings = defineListed({
  type: "aws_workspacesweb_user_settings",
  ...web,
  operation: "ListUserSettings",
  items: "userSettings",
  id: "{userSettingsArn}",
  name: "{userSettingsArn|last}",
  exposes: { user_settings_arn: "{userSettingsArn}" },
});

export const userSettingsAssociation = defineListed({
  type: "aws_workspacesweb_user_settings_association",
  ...web,
  parents: [portal],
  operation: "GetPortal",
  input: { portalArn: "{parent.portalArn}" },
  items: "portal",
  exists: { present: "userSettingsArn" },
  id: "{userSettingsArn},{portalArn}",
});

export const unlisted = defineUnlisted({
  aws_workspacesweb_browser_settings_association: "aws_workspacesweb_portal holds it, as browser_settings_arn.",
});
