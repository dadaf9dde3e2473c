import { defineSeeds } from "../rig/seeds";

export default defineSeeds({
  seeds: [
    { call: "organizations CreateOrganization", input: { FeatureSet: "ALL" } },
    { call: "organizations CreateAccount", input: { AccountName: "audit", Email: "audit@example.com" }, as: "audit" },
    {
      call: "organizations RegisterDelegatedAdministrator",
      input: {
        AccountId: "{{audit.CreateAccountStatus.AccountId}}",
        ServicePrincipal: "config-multiaccountsetup.amazonaws.com",
      },
      type: "aws_organizations_delegated_administrator",
      holds: { service_principal: "config-multiaccountsetup.amazonaws.com" },
    },
    // Security Hub has an administrator only within an organization.
    { call: "securityhub EnableSecurityHub" },
    { call: "securityhub EnableOrganizationAdminAccount", input: { AdminAccountId: "{{account}}" } },
    {
      call: "securityhub UpdateOrganizationConfiguration",
      input: { AutoEnable: true, AutoEnableStandards: "NONE" },
      type: "aws_securityhub_organization_configuration",
      holds: { auto_enable: true, auto_enable_standards: "NONE" },
    },
  ],
});
