import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readRecordings } from "../../tools/recordings/placebo";
import { proofsIn, summary } from "../../tools/recordings/summary";
import { tryRecordings } from "../../tools/recordings/trial";
import { manifestFile, readManifest } from "../../src/project/manifest/manifest";
import { tempFolder } from ".";

const owner = "444455556666";
const time = (year) => ({ __class__: "datetime", year, month: 3, day: 1, hour: 0, minute: 0, second: 0 });

function record(folder, recording, replies) {
  mkdirSync(join(folder, recording));
  for (const [call, data] of Object.entries(replies))
    writeFileSync(join(folder, recording, `${call}_1.json`), JSON.stringify({ status_code: 200, data }, null, 4));
}

function queue(name, DelaySeconds, more = {}) {
  const Attributes = {
    QueueArn: `arn:aws:sqs:eu-west-1:${owner}:${name}`,
    DelaySeconds,
    VisibilityTimeout: "30",
    MaximumMessageSize: "262144",
    MessageRetentionPeriod: "345600",
    ReceiveMessageWaitTimeSeconds: "0",
    SqsManagedSseEnabled: "true",
    ...more,
  };
  return {
    "sqs.ListQueues": { QueueUrls: [`https://sqs.eu-west-1.amazonaws.com/${owner}/${name}`] },
    "sqs.GetQueueAttributes": { Attributes },
  };
}

const profile = (name, Path, year = 2024) => ({
  InstanceProfileName: name,
  InstanceProfileId: `AIPA${name.toUpperCase()}`,
  Arn: `arn:aws:iam::${owner}:instance-profile/${name}`,
  Path,
  CreateDate: time(year),
  Roles: [],
});

function recordAccounts(folder) {
  const deadLetterTargetArn = `arn:aws:sqs:eu-west-1:${owner}:dead`;
  record(folder, "dead", queue("dead", "0"));
  record(
    folder,
    "orders",
    queue("orders", "5", { RedrivePolicy: JSON.stringify({ deadLetterTargetArn, maxReceiveCount: 3 }) }),
  );
  record(folder, "a-stale", { "iam.ListInstanceProfiles": { InstanceProfiles: [profile("web", "/old/", 2017)] } });
  record(folder, "b-fresh", { "iam.ListInstanceProfiles": { InstanceProfiles: [profile("web", "/new/")] } });
  // The scan and the provider are told different descriptions.
  const api = { id: "api0123456", name: "shop", createdDate: time(2024) };
  record(folder, "api-listed", { "apigateway.GetRestApis": { items: [{ ...api, description: "Before" }] } });
  record(folder, "api-read", { "apigateway.GetRestApi": { ...api, description: "After" } });
  // Only the provider can read these, and one was recorded only in its listing.
  record(folder, "athena", {
    "athena.ListWorkGroups": { WorkGroups: [{ Name: "reports" }] },
    "athena.GetWorkGroup": { WorkGroup: { Name: "reports", State: "ENABLED", Description: "Monthly" } },
  });
  record(folder, "glimpse", { "codecommit.ListRepositories": { repositories: [{ repositoryName: "shop" }] } });
}

const role = `arn:aws:iam::${owner}:role/service`;

/** Shapes that real accounts return. Each once gave a first plan that was not clean. */
function recordOddShapes(folder) {
  const schedule = {
    Name: "nightly",
    CreateRule: { Interval: 24, IntervalUnit: "HOURS", Times: ["02:00"] },
    RetainRule: { Count: 14 },
  };
  const PolicyDetails = {
    PolicyType: "EBS_SNAPSHOT_MANAGEMENT",
    ResourceTypes: ["VOLUME"],
    TargetTags: [{ Key: "Backup", Value: "yes" }],
    Schedules: [schedule],
  };
  const policy = { PolicyId: "policy-0123456789abcdef0", Description: "Nightly", State: "ENABLED" };
  record(folder, "snapshots", {
    "dlm.GetLifecyclePolicies": { Policies: [policy] },
    "dlm.GetLifecyclePolicy": { Policy: { ...policy, ExecutionRoleArn: role, PolicyDetails } },
  });

  const pool = { Id: "eu-west-1_Shoppers1", Name: "shoppers", CreationDate: time(2018), LastModifiedDate: time(2018) };
  const settings = {
    Arn: `arn:aws:cognito-idp:eu-west-1:${owner}:userpool/${pool.Id}`,
    Policies: { PasswordPolicy: { MinimumLength: 12 } },
    AdminCreateUserConfig: { AllowAdminCreateUserOnly: true },
    VerificationMessageTemplate: { DefaultEmailOption: "CONFIRM_WITH_CODE" },
    LambdaConfig: {},
    SchemaAttributes: [],
    EmailConfiguration: {},
  };
  record(folder, "pool", {
    "cognito-idp.ListUserPools": { UserPools: [pool] },
    "cognito-idp.DescribeUserPool": { UserPool: { ...pool, ...settings } },
  });

  const collection = { id: "abcdefghij0123456789", name: "logs", status: "ACTIVE" };
  record(folder, "collection", {
    "aoss.ListCollections": { collectionSummaries: [collection] },
    "aoss.BatchGetCollection": {
      collectionDetails: [{ ...collection, description: "", type: "SEARCH", standbyReplicas: "ENABLED" }],
    },
  });

  const SpotFleetRequestConfig = {
    IamFleetRole: role,
    TargetCapacity: 2,
    Type: "maintain",
    AllocationStrategy: "diversified",
    ExcessCapacityTerminationPolicy: "Default",
    InstanceInterruptionBehavior: "terminate",
    LaunchTemplateConfigs: [
      { LaunchTemplateSpecification: { LaunchTemplateId: "lt-0123456789abcdef0", Version: "1" } },
    ],
  };
  const fleet = { SpotFleetRequestId: "sfr-batch", SpotFleetRequestState: "active", SpotFleetRequestConfig };
  record(folder, "fleet", { "ec2.DescribeSpotFleetRequests": { SpotFleetRequestConfigs: [fleet] } });

  const balancer = {
    LoadBalancerArn: `arn:aws:elasticloadbalancing:eu-west-1:${owner}:loadbalancer/app/shop/0123456789abcdef`,
    LoadBalancerName: "shop",
    Type: "application",
    Scheme: "internal",
    AvailabilityZones: [{ SubnetId: "subnet-0000000a" }, { SubnetId: "subnet-0000000b" }],
  };
  const held = {
    "idle_timeout.timeout_seconds": "90",
    "deletion_protection.enabled": "false",
    "access_logs.s3.enabled": "false",
  };
  record(folder, "balancer", {
    "elasticloadbalancing.DescribeLoadBalancers": { LoadBalancers: [balancer] },
    "elasticloadbalancing.DescribeLoadBalancerAttributes": {
      Attributes: Object.entries(held).map(([Key, Value]) => ({ Key, Value })),
    },
  });

  const key = {
    KeyArn: `arn:aws:payment-cryptography:eu-west-1:${owner}:key/abcdefgh01234567`,
    KeyState: "CREATE_COMPLETE",
    Enabled: true,
  };
  record(folder, "key", {
    "controlplane.payment-cryptography.ListKeys": { Keys: [key] },
    "controlplane.payment-cryptography.GetKey": { Key: key },
  });
}

const plainTypes = [
  "aws_sqs_queue",
  "aws_iam_instance_profile",
  "aws_api_gateway_rest_api",
  "aws_athena_workgroup",
  "aws_codecommit_repository",
];
const oddTypes = [
  "aws_dlm_lifecycle_policy",
  "aws_cognito_user_pool",
  "aws_opensearchserverless_collection",
  "aws_spot_fleet_request",
  "aws_lb",
  "aws_paymentcryptography_key",
];

let outcomes, project;

beforeAll(async () => {
  // The script's progress.
  jest.spyOn(console, "error").mockImplementation(() => {});
  const [folder, out] = [tempFolder(), tempFolder()];
  recordAccounts(folder);
  recordOddShapes(folder);
  outcomes = await tryRecordings(readRecordings(folder), out, [...plainTypes, ...oddTypes].join());
  project = readManifest(join(out, "infra", manifestFile)).project;
});

const resourceOf = (id) => project.resources.find(({ importId }) => importId.endsWith(id));
const configOf = (id) => resourceOf(id).config.fields;
const outcomeOf = (type) => outcomes.find((one) => one.type === type);

test("recordings from several accounts are imported and planned together, and each object gets its outcome", () => {
  const plain = outcomes.filter(({ type }) => plainTypes.includes(type));
  expect(plain.map(({ id, kind, cause }) => `${id} ${kind} ${cause}`.trim()).sort()).toEqual([
    "api0123456 update description",
    "https://sqs.us-east-1.amazonaws.com/111122223333/dead clean",
    "https://sqs.us-east-1.amazonaws.com/111122223333/orders clean",
    "reports clean",
    "shop unread not recorded: GetRepository",
    "web clean",
  ]);
  expect(configOf("orders").delay_seconds).toBe(5);
  expect(configOf("web").path).toBe("/new/");
  expect(configOf("reports").description).toBe("Monthly");
  expect(summary(plain)).toContain(
    "1 aws_api_gateway_rest_api update: description\n5 resources of 4 types were planned.",
  );
  expect(Object.fromEntries(proofsIn(plain))).toEqual({
    aws_athena_workgroup: 1,
    aws_iam_instance_profile: 1,
    aws_sqs_queue: 2,
  });
});

test("a zero does not push out the argument that it conflicts with", () => {
  expect(outcomeOf("aws_dlm_lifecycle_policy")).toMatchObject({ kind: "clean" });
  expect(configOf("policy-0123456789abcdef0").policy_details.fields.schedule).toMatchObject([
    { fields: { name: "nightly", retain_rule: { fields: { count: 14 } } } },
  ]);
});

test("an empty block does not bring its defaults in", () => {
  expect(outcomeOf("aws_cognito_user_pool")).toMatchObject({ kind: "clean" });
  expect(Object.keys(resourceOf("Shoppers1").ignore)).toContain("email_configuration[0].email_sending_account");
});

test("an empty text stays where the provider tells it from null", () => {
  expect(outcomeOf("aws_opensearchserverless_collection")).toMatchObject({ kind: "clean" });
  expect(configOf("abcdefghij0123456789").description).toBe("");
});

test("a Spot fleet with no load balancer is not replaced", () => {
  expect(outcomeOf("aws_spot_fleet_request")).toMatchObject({ kind: "clean" });
  expect(configOf("sfr-batch")).toMatchObject({ target_capacity: 2, load_balancers: [], target_group_arns: [] });
});

test("a balancer that lacks attributes ignores those alone", () => {
  expect(outcomeOf("aws_lb")).toMatchObject({ kind: "clean" });
  const { config, ignore } = resourceOf("app/shop/0123456789abcdef");
  expect(config.fields.idle_timeout).toBe(90);
  expect(Object.keys(ignore)).toContain("enable_zonal_shift");
  expect(Object.keys(ignore)).not.toContain("idle_timeout");
});

test("an object whose first plan would set a default of any kind is set aside", () => {
  const cause = expect.stringContaining("leaves deletion_window_in_days unset");
  expect(outcomeOf("aws_paymentcryptography_key")).toMatchObject({ kind: "unsupported", cause });
});

test("a clean plan proves nothing if no recording answered the provider", () => {
  const clean = { id: "x", kind: "clean", cause: "" };
  const lacking = { ...clean, type: "aws_ebs_encryption_by_default", lacking: ["GetEbsEncryptionByDefault"] };
  expect(proofsIn([lacking, { ...clean, type: "aws_iam_role", recorded: ["GetRole"] }])).toEqual([]);
});
