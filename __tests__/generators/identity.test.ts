import { IAM } from "@aws-sdk/client-iam";
import { type Account, expectCleanImport, importProject, type Plan, type Project, startAccount } from "../rig";
import { policyOf, seed, trusting } from "../seeds/identity";

const oddPolicy = policyOf({
  Effect: "Allow",
  Action: "s3:GetObject",
  Resource: ["arn:aws:s3:::reports/${aws:PrincipalTag/team}/*", 'arn:aws:s3:::reports/100%25 a+b %{x} "q" \\'],
});

let account: Account;
let ids: Awaited<ReturnType<typeof seed>>;
let project: Project;
let plan: Plan;
let scanned: string[];

beforeAll(async () => {
  account = await startAccount();
  ids = await seed(account);
  const iam = account.client(IAM);
  await iam.createRole({ RoleName: "odd+=,.@-role", AssumeRolePolicyDocument: trusting("lambda.amazonaws.com") });
  for (const RoleName of ["odd+=,.@-role", "auditor"]) {
    await iam.putRolePolicy({ RoleName, PolicyName: "default", PolicyDocument: oddPolicy });
  }
  await iam.createInstanceProfile({ InstanceProfileName: "empty", Path: "/spare/" });
  account.requests.length = 0;
  project = await importProject(account, ["--types", "full", "--resources", "iam"]);
  scanned = account.requests.filter(({ service }) => service === "iam").map(({ action }) => action);
  plan = await expectCleanImport(project);
});

afterAll(() => account.close());

const reference = (type: string, id: string, attribute: string) => `\${${project.address(type, id)}.${attribute}}`;
const entry = (id: string) => project.manifest().ledger.find((line) => line.id === id);
const document = (type: string, id: string) => JSON.parse(String(plan.planned(type, id).policy));

test("all of IAM is in the global stack", () => {
  expect([...new Set(project.manifest().resources.map(({ stack }) => stack))]).toEqual([
    expect.stringContaining("global"),
  ]);
});

test("roles, users and groups cost no call each", () => {
  // The one GetRole checks that the instance profile's role still exists.
  const calls = scanned.filter((action) => /^(Get|List)(Attached)?(Role|User|Group)/.test(action));
  expect(calls.sort()).toEqual(["GetRole", "ListRoles"]);
  expect(scanned.filter((action) => action === "GetAccountAuthorizationDetails")).toHaveLength(4);
});

test("a role has what the bulk listing lacks, and trusts its provider by reference", () => {
  expect(project.config("aws_iam_role", "release-pipeline")).toEqual({
    name: "release-pipeline",
    description: "Assumed by CI to deploy the shop",
    max_session_duration: 7200,
    assume_role_policy: expect.stringContaining(reference("aws_iam_openid_connect_provider", ids.oidc, "arn")),
    tags: { Team: "platform" },
  });
});

test("a role that the console made is the user's, with its boundary and profile", () => {
  expect(project.config("aws_iam_role", "fulfilment-worker")).toMatchObject({
    path: "/service-role/",
    permissions_boundary: reference("aws_iam_policy", ids.boundary, "arn"),
  });
  expect(project.config("aws_iam_instance_profile", "fulfilment-worker")).toEqual({
    name: "fulfilment-worker",
    role: reference("aws_iam_role", "fulfilment-worker", "name"),
    tags: { Team: "platform" },
  });
  expect(project.config("aws_iam_instance_profile", "empty")).toEqual({ name: "empty", path: "/spare/" });
});

test("a policy has its description, its tags and the version in force", () => {
  expect(project.config("aws_iam_policy", ids.boundary)).toMatchObject({
    path: "/guardrails/",
    description: "The most that any workload may do",
    tags: { Team: "platform" },
  });
  expect(document("aws_iam_policy", ids.selfService)).toEqual(JSON.parse(ids.ownCredentials));
  expect(project.source()).toContain("aws:username");
});

test("inline policies keep variables and percent signs, and may share a name", () => {
  expect(document("aws_iam_role_policy", "odd+=,.@-role:default")).toEqual(JSON.parse(oddPolicy));
  expect(project.address("aws_iam_role_policy", "auditor:default")).toBe("aws_iam_role_policy.auditor_role_default");
  expect(project.config("aws_iam_role_policy", "release-pipeline:pass-worker-role").policy).toContain(
    reference("aws_iam_role", "fulfilment-worker", "arn"),
  );
  expect(project.config("aws_iam_user_policy", "helpdesk-sync:send-mail").policy).toContain("ses:SendEmail");
  expect(project.config("aws_iam_group_policy", "reporting:read-costs").policy).toContain("ce:Get*");
});

test("an attachment refers to the account's policy and spells out AWS's", () => {
  expect(project.config("aws_iam_group_policy_attachment", `support/${ids.selfService}`)).toEqual({
    group: reference("aws_iam_group", "support", "name"),
    policy_arn: reference("aws_iam_policy", ids.selfService, "arn"),
  });
  expect(project.config("aws_iam_role_policy_attachment", `auditor/${ids.readOnly}`).policy_arn).toBe(ids.readOnly);
  expect(project.config("aws_iam_user_policy_attachment", `helpdesk-sync/${ids.readOnly}`).policy_arn).toBe(
    ids.readOnly,
  );
  expect(project.manifest().resources.filter(({ type }) => type === "aws_iam_policy")).toHaveLength(2);
});

test("a user has its boundary and each of its groups", () => {
  expect(project.config("aws_iam_user", "helpdesk-sync")).toEqual({
    name: "helpdesk-sync",
    path: "/bots/",
    permissions_boundary: reference("aws_iam_policy", ids.boundary, "arn"),
    tags: { Team: "platform" },
  });
  expect(project.config("aws_iam_group", "support")).toEqual({ name: "support", path: "/staff/" });
  for (const group of ["support", "reporting"]) {
    expect(project.config("aws_iam_user_group_membership", `helpdesk-sync/${group}`)).toEqual({
      user: reference("aws_iam_user", "helpdesk-sync", "name"),
      groups: [reference("aws_iam_group", group, "name")],
    });
  }
});

test("identity providers keep their thumbprints in order and their metadata", () => {
  expect(project.config("aws_iam_openid_connect_provider", ids.oidc)).toEqual({
    url: "https://ci.example.com",
    client_id_list: ["sts.amazonaws.com"],
    thumbprint_list: ["f".repeat(40), "0123456789".repeat(4)],
    tags: { Team: "platform" },
  });
  expect(plan.planned("aws_iam_saml_provider", ids.saml)).toMatchObject({
    name: "staff-login",
    saml_metadata_document: ids.metadata,
    tags: { Team: "platform" },
  });
});

test("what a service made for itself is skipped, with its policies", () => {
  expect(entry(ids.serviceLinked)).toMatchObject({ status: "skipped", owner: "elasticbeanstalk.amazonaws.com" });
  expect(entry(ids.ssoRole)).toMatchObject({ status: "skipped", owner: "IAM Identity Center" });
  expect(entry(ids.ssoSaml)).toMatchObject({ status: "skipped", owner: "IAM Identity Center" });
  expect(entry(ids.nodeProfile)).toMatchObject({ status: "skipped", owner: "EKS" });
  expect(project.source()).not.toContain(ids.ssoRole);
});
