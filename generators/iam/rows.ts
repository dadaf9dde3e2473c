import { defineListed, defineUnlisted, holdsSecret, ownedBy } from "../kit";
import { user } from "./user";

const iam = { service: "iam", api: "iam", scope: "global" } as const;

export const passwordPolicy = defineListed({
  type: "aws_iam_account_password_policy",
  ...iam,
  operation: "GetAccountPasswordPolicy",
  noneOn: ["NoSuchEntityException"],
  items: "PasswordPolicy",
  id: "iam-account-password-policy",
  name: "account",
});

export const accountAlias = defineListed({
  type: "aws_iam_account_alias",
  ...iam,
  operation: "ListAccountAliases",
  items: "AccountAliases",
  id: "{item}",
  name: "{item}",
});

export const organizationsFeatures = defineListed({
  type: "aws_iam_organizations_features",
  ...iam,
  operation: "ListOrganizationsFeatures",
  noneOn: [
    "AccountNotManagementOrDelegatedAdministratorException",
    "OrganizationNotFoundException",
    "OrganizationNotInAllFeaturesModeException",
    "ServiceAccessNotEnabledException",
  ],
  detail: { api: "organizations", operation: "DescribeOrganization", input: {} },
  exists: { present: "EnabledFeatures" },
  id: "{OrganizationId}",
  name: "organization",
  rules: [
    {
      when: { field: "detail.Organization.MasterAccountId", differs: "{account}" },
      verdict: ownedBy("the management account", "this account is only a delegated administrator"),
    },
  ],
});

export const serverCertificate = defineListed({
  type: "aws_iam_server_certificate",
  ...iam,
  operation: "ListServerCertificates",
  items: "ServerCertificateMetadataList",
  id: "{ServerCertificateName}",
  name: "{ServerCertificateName}",
  exposes: { id: "{ServerCertificateId}", arn: "{Arn}" },
});

const credential = holdsSecret("it is a credential, and Terraform would keep the secret of its successor in the state");

export const virtualMfaDevice = defineListed({
  type: "aws_iam_virtual_mfa_device",
  ...iam,
  operation: "ListVirtualMFADevices",
  items: "VirtualMFADevices",
  id: "{SerialNumber}",
  name: "{SerialNumber|last}",
  exposes: { arn: "{SerialNumber}" },
  rules: [{ when: { present: "SerialNumber" }, verdict: credential }],
});

const ofUser = {
  service: "iam",
  api: "iam",
  parents: [user],
  parentFields: ["UserName"],
  input: { UserName: "{parent.UserName}" },
} as const;

export const sshKey = defineListed({
  type: "aws_iam_user_ssh_key",
  ...ofUser,
  operation: "ListSSHPublicKeys",
  items: "SSHPublicKeys",
  id: "{parent.UserName}:{SSHPublicKeyId}:SSH",
  stock: { status: "Active" },
});

export const signingCertificate = defineListed({
  type: "aws_iam_signing_certificate",
  ...ofUser,
  operation: "ListSigningCertificates",
  items: "Certificates",
  id: "{CertificateId}:{parent.UserName}",
});

export const serviceCredential = defineListed({
  type: "aws_iam_service_specific_credential",
  ...iam,
  operation: "ListServiceSpecificCredentials",
  input: { AllUsers: true },
  items: "ServiceSpecificCredentials",
  id: "{ServiceName}:{UserName}:{ServiceSpecificCredentialId}",
  name: "{UserName} {ServiceName|before .}",
  rules: [{ when: { present: "ServiceSpecificCredentialId" }, verdict: credential }],
});

export const unlisted = defineUnlisted({
  aws_iam_group_policies_exclusive: "Each inline policy is listed as an aws_iam_group_policy.",
  aws_iam_group_policy_attachments_exclusive: "Each attachment is listed as an aws_iam_group_policy_attachment.",
  aws_iam_role_policies_exclusive: "Each inline policy is listed as an aws_iam_role_policy.",
  aws_iam_role_policy_attachments_exclusive: "Each attachment is listed as an aws_iam_role_policy_attachment.",
  aws_iam_service_linked_role: "It is reported under aws_iam_role, as owned by the service that it is linked to.",
  aws_iam_user_login_profile:
    "It is a person's password, which the provider can only replace with one kept in the state.",
  aws_iam_user_policies_exclusive: "Each inline policy is listed as an aws_iam_user_policy.",
  aws_iam_user_policy_attachments_exclusive: "Each attachment is listed as an aws_iam_user_policy_attachment.",
});
