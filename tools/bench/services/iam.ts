import type { Tree } from "../../../__tests__/rig/tree";
import type { Mix } from "../mix";
import { account, arn, created, nameOf, numberOf, page, policy, tagList, times, type Handlers } from "./kit";

const trust = encodeURIComponent(policy({ Principal: { Service: "lambda.amazonaws.com" }, Action: "sts:AssumeRole" }));

function document(n: number): string {
  return encodeURIComponent(
    policy(
      { Action: ["sqs:ReceiveMessage", "sqs:DeleteMessage"], Resource: arn("sqs", nameOf("jobs", n)) },
      { Action: ["s3:GetObject", "s3:PutObject"], Resource: `arn:aws:s3:::${nameOf("data", n)}/*` },
    ),
  );
}

function role(n: number): Tree {
  return {
    RoleName: nameOf("task", n),
    RoleId: `AROA${String(n).padStart(17, "0")}`,
    Arn: arn("iam", `role/${nameOf("task", n)}`),
    Path: "/",
    CreateDate: created,
    AssumeRolePolicyDocument: trust,
    MaxSessionDuration: 3600,
    Tags: { member: tagList(n) },
  };
}

function managed(n: number): Tree {
  return {
    PolicyName: nameOf("access", n),
    PolicyId: `ANPA${String(n).padStart(17, "0")}`,
    Arn: arn("iam", `policy/${nameOf("access", n)}`),
    Path: "/",
    DefaultVersionId: "v1",
    Tags: { member: tagList(n) },
  };
}

function version(n: number): Tree {
  return { VersionId: "v1", IsDefaultVersion: true, Document: document(n) };
}

function paged(name: string, all: Tree[], { Marker, MaxItems = 100 }: Tree): Tree {
  const { items, next } = page(all, Marker, MaxItems, 1000);
  return { [name]: { member: items }, IsTruncated: Boolean(next), Marker: next };
}

export function iam(mix: Mix): Handlers {
  const attached = (n: number): Tree => ({
    member: [
      { PolicyName: nameOf("access", n % mix.policies), PolicyArn: managed(n % mix.policies).Arn },
      { PolicyName: "AWSXrayWriteOnlyAccess", PolicyArn: "arn:aws:iam::aws:policy/AWSXrayWriteOnlyAccess" },
    ],
  });
  const inline = (n: number): Tree => ({ PolicyName: "work", PolicyDocument: document(n) });
  const roles = times(mix.roles, role);
  const details = roles.map((one, n) => ({
    ...one,
    RolePolicyList: { member: inline(n) },
    AttachedManagedPolicies: attached(n),
  }));
  const policies = times(mix.policies, (n) => ({ ...managed(n), PolicyVersionList: { member: version(n) } }));
  return {
    GetAccountAuthorizationDetails(params) {
      const kind = params["Filter.member.1"];
      if (kind === "Role") return paged("RoleDetailList", details, params);
      return paged("Policies", kind === "LocalManagedPolicy" ? policies : [], params);
    },
    ListRoles: (params) => paged("Roles", roles, params),
    GetRole: ({ RoleName }) => ({ Role: role(numberOf(RoleName)) }),
    ListRolePolicies: () => ({ PolicyNames: { member: "work" } }),
    GetRolePolicy: ({ RoleName }) => ({ RoleName, ...inline(numberOf(RoleName)) }),
    ListAttachedRolePolicies: ({ RoleName }) => ({ AttachedPolicies: attached(numberOf(RoleName)) }),
    GetPolicy: ({ PolicyArn }) => ({ Policy: managed(numberOf(PolicyArn)) }),
    GetPolicyVersion: ({ PolicyArn }) => ({ PolicyVersion: version(numberOf(PolicyArn)) }),
  };
}

export const sts: Handlers = {
  GetCallerIdentity: () => ({ Account: account, Arn: arn("iam", "user/reader"), UserId: "AIDA00000000000000000" }),
};
