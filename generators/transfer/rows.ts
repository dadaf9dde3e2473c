import { defineListed, defineUnlisted } from "../kit";

const transfer = { service: "transfer", api: "transfer" };

/** A server has users or accesses, or neither, according to its identity provider. */
const otherIdentityProvider = [{ name: "InvalidRequestException", message: /identity ?provider|IdP/i }];

export const server = defineListed({
  type: "aws_transfer_server",
  ...transfer,
  operation: "ListServers",
  items: "Servers",
  id: "{ServerId}",
  name: "{ServerId}",
  exposes: { id: "{ServerId}", arn: "{Arn}" },
});

export const user = defineListed({
  type: "aws_transfer_user",
  ...transfer,
  parents: [server],
  operation: "ListUsers",
  input: { ServerId: "{parent.ServerId}" },
  noneOn: otherIdentityProvider,
  items: "Users",
  id: "{parent.ServerId}/{UserName}",
  name: "{UserName}",
  exposes: { user_name: "{UserName}", arn: "{Arn}" },
});

export const sshKey = defineListed({
  type: "aws_transfer_ssh_key",
  ...transfer,
  parents: [user],
  operation: "DescribeUser",
  input: { ServerId: "{parent.parent.ServerId}", UserName: "{parent.UserName}" },
  items: "User.SshPublicKeys",
  id: "{parent.parent.ServerId}/{parent.UserName}/{SshPublicKeyId}",
  suffix: "{SshPublicKeyId}",
});

export const access = defineListed({
  type: "aws_transfer_access",
  ...transfer,
  parents: [server],
  operation: "ListAccesses",
  input: { ServerId: "{parent.ServerId}" },
  noneOn: otherIdentityProvider,
  items: "Accesses",
  id: "{parent.ServerId}/{ExternalId}",
  suffix: "{ExternalId}",
});

export const agreement = defineListed({
  type: "aws_transfer_agreement",
  ...transfer,
  parents: [server],
  operation: "ListAgreements",
  input: { ServerId: "{parent.ServerId}" },
  items: "Agreements",
  id: "{parent.ServerId}/{AgreementId}",
  suffix: "{AgreementId}",
  exposes: { arn: "{Arn}" },
});

export const certificate = defineListed({
  type: "aws_transfer_certificate",
  ...transfer,
  operation: "ListCertificates",
  items: "Certificates",
  id: "{CertificateId}",
  name: "{Description ?? CertificateId}",
  exposes: { certificate_id: "{CertificateId}", arn: "{Arn}" },
});

export const connector = defineListed({
  type: "aws_transfer_connector",
  ...transfer,
  operation: "ListConnectors",
  items: "Connectors",
  id: "{ConnectorId}",
  name: "{ConnectorId}",
  exposes: { connector_id: "{ConnectorId}", arn: "{Arn}" },
});

export const profile = defineListed({
  type: "aws_transfer_profile",
  ...transfer,
  operation: "ListProfiles",
  items: "Profiles",
  id: "{ProfileId}",
  name: "{As2Id}",
  exposes: { profile_id: "{ProfileId}", arn: "{Arn}" },
});

export const workflow = defineListed({
  type: "aws_transfer_workflow",
  ...transfer,
  operation: "ListWorkflows",
  items: "Workflows",
  id: "{WorkflowId}",
  name: "{Description ?? WorkflowId}",
  exposes: { id: "{WorkflowId}", arn: "{Arn}" },
});

export const webApp = defineListed({
  type: "aws_transfer_web_app",
  ...transfer,
  operation: "ListWebApps",
  items: "WebApps",
  id: "{WebAppId}",
  name: "{WebAppId}",
  exposes: { web_app_id: "{WebAppId}", arn: "{Arn}" },
});

export const webAppCustomization = defineListed({
  type: "aws_transfer_web_app_customization",
  ...transfer,
  parents: [webApp],
  operation: "DescribeWebAppCustomization",
  input: { WebAppId: "{parent.WebAppId}" },
  noneOn: ["ResourceNotFoundException"],
  items: "WebAppCustomization",
  exists: { any: [{ present: "Title" }, { present: "LogoFile" }, { present: "FaviconFile" }] },
  id: "{parent.WebAppId}",
});

export const unlisted = defineUnlisted({
  aws_transfer_host_key: "Its code needs the private key, which AWS never returns.",
  aws_transfer_tag: "The tags argument of the tagged resource holds it.",
});
