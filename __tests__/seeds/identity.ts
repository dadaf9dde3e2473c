import { IAM } from "@aws-sdk/client-iam";
import type { Account } from "../rig";

export function policyOf(...Statement: object[]) {
  return JSON.stringify({ Version: "2012-10-17", Statement });
}

export function trusting(Service: string) {
  return policyOf({ Effect: "Allow", Principal: { Service }, Action: "sts:AssumeRole" });
}

function samlMetadata(host: string) {
  const location = `https://${host}/saml`;
  const bindings = "urn:oasis:names:tc:SAML:2.0:bindings";
  const services = ["SingleLogoutService", "SingleSignOnService"].flatMap((service) =>
    ["HTTP-POST", "HTTP-Redirect", "SOAP"].map(
      (binding) => `    <md:${service} Binding="${bindings}:${binding}" Location="${location}"/>`,
    ),
  );
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<md:EntityDescriptor xmlns:md="urn:oasis:names:tc:SAML:2.0:metadata" entityID="${location}">`,
    '  <md:IDPSSODescriptor protocolSupportEnumeration="urn:oasis:names:tc:SAML:2.0:protocol">',
    "    <md:NameIDFormat>urn:oasis:names:tc:SAML:2.0:nameid-format:persistent</md:NameIDFormat>",
    ...services,
    "  </md:IDPSSODescriptor>",
    "</md:EntityDescriptor>",
    "",
  ].join("\n");
}

/** The shop's people, machines and federation, beside what AWS's services made for themselves. */
export async function seed(account: Account) {
  const iam = account.client(IAM);
  const Tags = [{ Key: "Team", Value: "platform" }];
  const readOnly = "arn:aws:iam::aws:policy/ReadOnlyAccess";

  const { Policy: boundary } = await iam.createPolicy({
    PolicyName: "workload-boundary",
    Path: "/guardrails/",
    Description: "The most that any workload may do",
    PolicyDocument: policyOf({ Effect: "Allow", NotAction: ["iam:*", "organizations:*"], Resource: "*" }),
    Tags,
  });
  const { Policy: selfService } = await iam.createPolicy({
    PolicyName: "manage-own-credentials",
    PolicyDocument: policyOf({ Effect: "Allow", Action: "iam:ChangePassword", Resource: "*" }),
  });
  const ownCredentials = policyOf({
    Effect: "Allow",
    Action: ["iam:ChangePassword", "iam:ListAccessKeys"],
    Resource: `arn:aws:iam::${account.id}:user/\${aws:username}`,
  });
  await iam.createPolicyVersion({ PolicyArn: selfService!.Arn, PolicyDocument: ownCredentials, SetAsDefault: true });

  const { OpenIDConnectProviderArn: oidc } = await iam.createOpenIDConnectProvider({
    Url: "https://ci.example.com",
    ClientIDList: ["sts.amazonaws.com"],
    ThumbprintList: ["f".repeat(40), "0123456789".repeat(4)],
    Tags,
  });
  const metadata = samlMetadata("login.example.com");
  const { SAMLProviderArn: saml } = await iam.createSAMLProvider({
    Name: "staff-login",
    SAMLMetadataDocument: metadata,
    Tags,
  });

  const { Role: worker } = await iam.createRole({
    RoleName: "fulfilment-worker",
    Path: "/service-role/",
    AssumeRolePolicyDocument: trusting("ec2.amazonaws.com"),
    PermissionsBoundary: boundary!.Arn,
  });
  await iam.attachRolePolicy({
    RoleName: "fulfilment-worker",
    PolicyArn: "arn:aws:iam::aws:policy/AmazonSSMManagedInstanceCore",
  });
  await iam.createInstanceProfile({ InstanceProfileName: "fulfilment-worker", Tags });
  await iam.addRoleToInstanceProfile({ InstanceProfileName: "fulfilment-worker", RoleName: "fulfilment-worker" });

  await iam.createRole({
    RoleName: "release-pipeline",
    Description: "Assumed by CI to deploy the shop",
    MaxSessionDuration: 7200,
    AssumeRolePolicyDocument: policyOf({
      Effect: "Allow",
      Principal: { Federated: oidc },
      Action: "sts:AssumeRoleWithWebIdentity",
      Condition: { StringLike: { "ci.example.com:sub": "repo:shop/*:ref:refs/heads/main" } },
    }),
    Tags,
  });
  await iam.putRolePolicy({
    RoleName: "release-pipeline",
    PolicyName: "pass-worker-role",
    PolicyDocument: policyOf({ Effect: "Allow", Action: "iam:PassRole", Resource: worker!.Arn }),
  });
  await iam.createRole({
    RoleName: "auditor",
    AssumeRolePolicyDocument: policyOf({
      Effect: "Allow",
      Principal: { Federated: saml },
      Action: "sts:AssumeRoleWithSAML",
    }),
  });
  await iam.attachRolePolicy({ RoleName: "auditor", PolicyArn: readOnly });

  await iam.createGroup({ GroupName: "support", Path: "/staff/" });
  await iam.createGroup({ GroupName: "reporting" });
  await iam.attachGroupPolicy({ GroupName: "support", PolicyArn: selfService!.Arn });
  await iam.putGroupPolicy({
    GroupName: "reporting",
    PolicyName: "read-costs",
    PolicyDocument: policyOf({ Effect: "Allow", Action: "ce:Get*", Resource: "*" }),
  });
  await iam.createUser({ UserName: "helpdesk-sync", Path: "/bots/", PermissionsBoundary: boundary!.Arn, Tags });
  await iam.attachUserPolicy({ UserName: "helpdesk-sync", PolicyArn: readOnly });
  await iam.putUserPolicy({
    UserName: "helpdesk-sync",
    PolicyName: "send-mail",
    PolicyDocument: policyOf({ Effect: "Allow", Action: "ses:SendEmail", Resource: "*" }),
  });
  for (const GroupName of ["support", "reporting"]) await iam.addUserToGroup({ GroupName, UserName: "helpdesk-sync" });

  const { Role: serviceLinked } = await iam.createServiceLinkedRole({
    AWSServiceName: "elasticbeanstalk.amazonaws.com",
  });
  const { SAMLProviderArn: ssoSaml } = await iam.createSAMLProvider({
    Name: "AWSSSO_5d2f8c1e7a9b3046_DO_NOT_DELETE",
    SAMLMetadataDocument: samlMetadata("sso.example.com"),
  });
  const ssoRole = "AWSReservedSSO_ReadOnlyAccess_9c4e1b7a2d6f8035";
  await iam.createRole({
    RoleName: ssoRole,
    Path: "/aws-reserved/sso.amazonaws.com/",
    AssumeRolePolicyDocument: policyOf({
      Effect: "Allow",
      Principal: { Federated: ssoSaml },
      Action: "sts:AssumeRoleWithSAML",
    }),
  });
  await iam.attachRolePolicy({ RoleName: ssoRole, PolicyArn: readOnly });
  const nodeProfile = "eks-3ec5a1f0-7b2d-4c68-9e14-a0d8f6b25c79";
  await iam.createInstanceProfile({ InstanceProfileName: nodeProfile });

  return {
    boundary: boundary!.Arn!,
    selfService: selfService!.Arn!,
    ownCredentials,
    readOnly,
    oidc: oidc!,
    saml: saml!,
    metadata,
    serviceLinked: serviceLinked!.RoleName!,
    ssoSaml: ssoSaml!,
    ssoRole,
    nodeProfile,
  };
}
