import { flag, part, variant, where, type Overrides } from "../override";

export const governance: Overrides = {
  "CloudTrail::Trail": where(
    "cloud_watch_logs_group_arn=CloudWatchLogsLogGroupArn enable_logging=IsLogging Ref>name include_global_service_events=IncludeGlobalServiceEvents?false",
  ),
  "Config::AggregationAuthorization": where("account_id=AuthorizedAccountId"),
  "Config::ConfigRule": where("Ref>name ConfigRuleId>rule_id"),
  "Config::ConfigurationRecorder": where("Ref>name"),
  "Config::DeliveryChannel": where("snapshot_delivery_properties=ConfigSnapshotDeliveryProperties Ref>name", {
    differences: {
      S3BucketName:
        "CloudFormation starts the recorder once it has a channel; add an aws_config_configuration_recorder_status to do that",
    },
  }),
  "Config::OrganizationConfigRule": where("~OrganizationManagedRuleMetadata Ref>name", {
    when: "OrganizationManagedRuleMetadata",
    others: [
      variant(
        "aws_config_organization_custom_rule",
        "OrganizationCustomRuleMetadata",
        "~OrganizationCustomRuleMetadata trigger_types=OrganizationCustomRuleMetadata.OrganizationConfigRuleTriggerTypes Ref>name",
      ),
      variant(
        "aws_config_organization_custom_policy_rule",
        "OrganizationCustomPolicyRuleMetadata",
        `~OrganizationCustomPolicyRuleMetadata policy_runtime=OrganizationCustomPolicyRuleMetadata.Runtime Ref>name
        trigger_types=OrganizationCustomPolicyRuleMetadata.OrganizationConfigRuleTriggerTypes`,
      ),
    ],
  }),
  "Config::RemediationConfiguration":
    where(`parameter=Parameters[*] parameter.name=Key parameter.static_values=Value.StaticValue.Values
    parameter.resource_value=Value.ResourceValue.Value`),
  "ControlTower::LandingZone": where("manifest_json=Manifest"),
  "LicenseManager::Grant": where("principal=Principals[0]"),
  "Organizations::Account": where("parent_id=ParentIds[0]"),
  "Organizations::Policy": {
    others: [
      part("aws_organizations_policy_attachment", "attachment", "policy_id=@Ref target_id=.", { from: "TargetIds" }),
    ],
  },
  "RAM::ResourceShare": where("Ref>arn allow_external_principals=AllowExternalPrincipals?true", {
    others: [
      part("aws_ram_principal_association", "principal", "resource_share_arn=@Ref principal=.", { from: "Principals" }),
      part("aws_ram_resource_association", "resource", "resource_share_arn=@Ref resource_arn=.", {
        from: "ResourceArns",
      }),
    ],
  }),
  "SSO::InstanceAccessControlAttributeConfiguration": where("attribute=AccessControlAttributes"),
  "SSO::PermissionSet": where("relay_state=RelayStateType PermissionSetArn>arn", {
    others: [
      part(
        "aws_ssoadmin_managed_policy_attachment",
        "attachment",
        "instance_arn=/InstanceArn permission_set_arn=@PermissionSetArn managed_policy_arn=.",
        { from: "ManagedPolicies" },
      ),
      part(
        "aws_ssoadmin_permission_set_inline_policy",
        "policy",
        "instance_arn=InstanceArn permission_set_arn=@PermissionSetArn inline_policy=InlinePolicy",
        { when: "InlinePolicy" },
      ),
    ],
  }),
  "IdentityStore::GroupMembership": where("member_id=MemberId.UserId"),
  "Shield::ProactiveEngagement": { arguments: { enabled: flag("ProactiveEngagementStatus", "ENABLED", "DISABLED") } },
};
