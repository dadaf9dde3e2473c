import { GetRoleCommand, IAMClient, paginateListRoles } from "@aws-sdk/client-iam";
import type { IamRoleConfig } from "@cdktf/provider-aws/lib/iam-role";
import { defineGenerator, indexBy, listAll, need, ownedBy, shared, tagMap, waive, type Draft } from "../kit";
import { roleHooks } from "./hooks";
import { authorizationDetails, policyDocument } from "./listings";

/** The authorization details lack a role's description and session length. */
const summariesByName = shared(async (aws) =>
  indexBy(
    await listAll(aws.client(IAMClient), paginateListRoles, { MaxItems: 1000 }, (page) => page.Roles),
    (summary) => summary.RoleName,
  ),
);

export const role = defineGenerator({
  type: "aws_iam_role",
  service: "iam",
  scope: "global",
  permissions: ["iam:GetAccountAuthorizationDetails", "iam:ListRoles", "iam:GetRole"],
  list: (aws) => authorizationDetails(aws, "Role", (page) => page.RoleDetailList),
  importId: ({ RoleName }) => RoleName,
  traits: ({ RoleName, Arn }) => ({ name: RoleName, arn: Arn }),
  owner({ Path = "/" }) {
    const [, area, service] = Path.split("/");
    if (area === "aws-service-role") return ownedBy(service || "AWS", `it is a service-linked role, under ${Path}`);
    if (area !== "aws-reserved") return undefined;
    return ownedBy(service === "sso.amazonaws.com" ? "IAM Identity Center" : "AWS", `its path is ${Path}`);
  },
  async read(details, aws) {
    const { RoleName } = details;
    // A role that one listing has and the other lacks was made or deleted between them.
    const summary =
      (await summariesByName(aws)).get(RoleName) ??
      need((await aws.client(IAMClient).send(new GetRoleCommand({ RoleName }))).Role, "Role");
    return { ...details, Description: summary.Description, MaxSessionDuration: summary.MaxSessionDuration };
  },
  identify: ({ RoleName, Arn }) => ({ name: RoleName, exposes: { name: RoleName, arn: Arn } }),
  config: (role): Draft<IamRoleConfig, "aws_iam_role"> => ({
    name: role.RoleName,
    namePrefix: waive("the name is written in full"),
    path: role.Path,
    description: role.Description,
    assumeRolePolicy: policyDocument(role.AssumeRolePolicyDocument),
    maxSessionDuration: role.MaxSessionDuration,
    permissionsBoundary: role.PermissionsBoundary?.PermissionsBoundaryArn,
    inlinePolicy: waive("deprecated: each is its own aws_iam_role_policy"),
    managedPolicyArns: waive("deprecated: each is its own aws_iam_role_policy_attachment"),
    forceDetachPolicies: waive("it only tells Terraform how to destroy the role"),
    tags: tagMap(role.Tags),
  }),
  links: { permissionsBoundary: "aws_iam_policy" },
  crashesWithout: ["CreateDate"],
  unreadWithout: { Path: "path" },
  lookup: { kind: "role", by: { name: "{name}" }, gives: ["name", "arn"] },
  terraformer: "iam",
  cloudFormation: "AWS::IAM::Role",
  hooks: roleHooks,
});
