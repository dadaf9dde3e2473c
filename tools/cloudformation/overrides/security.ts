import { inside, part, where, type Override, type Overrides } from "../override";

function directory(type: string): Override {
  return where(`type=?${type} Ref>id`, {
    type: "aws_directory_service_directory",
    arguments: { alias: { as: "name", form: "lowerCase", naming: { maxLength: 62 }, when: "[CreateAlias=true]" } },
    implied: ["CreateAlias"],
  });
}

const responses = "custom_response_body=CustomResponseBodies[*]~Value custom_response_body.key=Key";
const wafId = "Ref>{name}|{id}|{scope} Id>id";

export const security: Overrides = {
  "ACMPCA::CertificateAuthority": where("certificate_authority_configuration=.~."),
  "ACMPCA::CertificateAuthorityActivation": {
    type: "aws_acmpca_certificate_authority_certificate",
    implied: ["[Status=ACTIVE].Status"],
  },
  "AccessAnalyzer::ArchiveRule": where("filter=Filter[*]~Value filter.criteria=Key"),
  "Cognito::IdentityPool": {
    arguments: {
      identity_pool_name: { from: "IdentityPoolName", as: "name", naming: { maxLength: 128, separator: "_" } },
    },
  },
  "Cognito::IdentityPoolRoleAttachment":
    where(`role_mapping=RoleMappings[*]~Value role_mapping.identity_provider=Value.IdentityProvider|Key
    role_mapping.mapping_rule=Value.RulesConfiguration.Rules`),
  "Cognito::UserPool": where(
    `~Policies schema.attribute_data_type=AttributeDataType?String email_configuration.from_email_address=From Ref>id ProviderName>endpoint ProviderURL>https://{endpoint}
    software_token_mfa_configuration=. web_authn_configuration=.
    ${inside("web_authn_configuration", "relying_party_id=WebAuthnRelyingPartyID user_verification=WebAuthnUserVerification")}`,
    {
      arguments: {
        "software_token_mfa_configuration.enabled": { from: "EnabledMfas[=SOFTWARE_TOKEN_MFA]", values: { "*": true } },
      },
    },
  ),
  "Cognito::UserPoolClient": where(
    "Ref>id ClientId>id ClientSecret>client_secret:secret" +
      inside(
        "token_validity_units",
        "access_token=AccessToken?hours id_token=IdToken?hours refresh_token=RefreshToken?days",
      ),
  ),
  "Cognito::UserPoolDomain": where("~CustomDomainConfig Ref>domain"),
  "Cognito::UserPoolGroup": where("Ref>name"),
  "Cognito::UserPoolIdentityProvider": where("Ref>provider_name"),
  "Cognito::UserPoolResourceServer": where("Ref>identifier"),
  "Cognito::UserPoolUser": where("attributes=UserAttributes Ref>username", { type: "aws_cognito_user" }),
  "Cognito::UserPoolUserToGroupAttachment": { type: "aws_cognito_user_in_group" },
  "Detective::MemberInvitation": where("account_id=MemberId email_address=MemberEmailAddress"),
  "DirectoryService::MicrosoftAD": directory("MicrosoftAD"),
  "DirectoryService::SimpleAD": directory("SimpleAD"),
  "GuardDuty::Filter": where(
    "action=Action?NOOP finding_criteria.criterion=Criterion[*]~Value finding_criteria.criterion.field=Key",
  ),
  "GuardDuty::Master": where("master_account_id=MasterId", { type: "aws_guardduty_invite_accepter" }),
  "GuardDuty::Member": where("account_id=MemberId invitation_message=Message", {
    arguments: { invite: { from: "Status", values: { Invited: true, Created: false } } },
  }),
  "GuardDuty::PublishingDestination": where("~DestinationProperties"),
  "Inspector::AssessmentTemplate": where("target_arn=AssessmentTargetArn duration=DurationInSeconds"),
  "SecurityHub::ConfigurationPolicy": where(
    "configuration_policy=ConfigurationPolicy.SecurityHub configuration_policy.enabled_standard_arns=EnabledStandardIdentifiers",
  ),
  "SecurityHub::DelegatedAdmin": { type: "aws_securityhub_organization_admin_account" },
  "SecurityHub::FindingAggregator": where("linking_mode=RegionLinkingMode specified_regions=Regions"),
  "SecurityHub::OrganizationConfiguration": where("organization_configuration=.~."),
  "SecurityHub::PolicyAssociation": where("policy_id=ConfigurationPolicyId", { implied: ["TargetType"] }),
  "SecurityLake::SubscriberNotification": where("subscriber_id=SubscriberArn:lastPart"),
  "Shield::DRTAccess": { type: "aws_shield_drt_access_role_arn_association" },
  "Transfer::User": {
    attributes: { ServerId: "server_id", UserName: "user_name" },
    others: [
      part("aws_transfer_ssh_key", "key", "server_id=/ServerId user_name=@UserName body=.", { from: "SshPublicKeys" }),
    ],
  },
  "Transfer::Server": where("~IdentityProviderDetails"),
  "WAFv2::IPSet": where(wafId),
  "WAFv2::LoggingConfiguration": where(
    inside("redacted_fields", "method=Method query_string=QueryString uri_path=UriPath"),
  ),
  "WAFv2::RegexPatternSet": where(
    `regular_expression=RegularExpressionList[.] regular_expression.regex_string=Value ${wafId}`,
  ),
  // The bindings leave statements untyped, and the provider takes the rules as the API's JSON too.
  "WAFv2::RuleGroup": where(`rule=! ${responses} ${wafId}`, {
    arguments: { rules_json: { from: "Rules", as: "json" } },
  }),
  "WAFv2::WebACL": where(`rule=! ${responses} ${wafId}`, { arguments: { rule_json: { from: "Rules", as: "json" } } }),
};
