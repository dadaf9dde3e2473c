import { S3 } from "@aws-sdk/client-s3";
import { type Account, expectCleanImport, importProject, type Plan, type Project, startAccount } from "../rig";
import { seed } from "../seeds/storage";

let account: Account;
let ids: Awaited<ReturnType<typeof seed>>;
let project: Project;
let plan: Plan;
let legacy: string;
let odd: string;
let abroad: string;

beforeAll(async () => {
  account = await startAccount();
  ids = await seed(account);
  const s3 = account.client(S3);
  [legacy, odd, abroad] = [`legacy-${account.id}`, `odd-${account.id}`, `abroad-${account.id}`];
  await account.client(S3, "eu-west-1").createBucket({ Bucket: abroad });
  const arn = (name: string) => `arn:aws:s3:::${name}`;

  await s3.createBucket({ Bucket: legacy });
  await s3.deletePublicAccessBlock({ Bucket: legacy });
  await s3.deleteBucketOwnershipControls({ Bucket: legacy });
  await s3.putBucketVersioning({ Bucket: legacy, VersioningConfiguration: { Status: "Suspended" } });
  await s3.putBucketWebsite({
    Bucket: legacy,
    WebsiteConfiguration: { RedirectAllRequestsTo: { HostName: "shop.example.com", Protocol: "https" } },
  });
  await s3.putBucketLifecycleConfiguration({
    Bucket: legacy,
    TransitionDefaultMinimumObjectSize: "varies_by_storage_class",
    LifecycleConfiguration: {
      Rules: [
        { ID: "tmp", Status: "Disabled", Prefix: "tmp/", Expiration: { Date: new Date("2031-01-01") } },
        {
          ID: "all",
          Status: "Enabled",
          Prefix: "",
          Transitions: [{ Date: new Date("2030-01-01"), StorageClass: "GLACIER" }],
        },
      ],
    },
  });
  await s3.putBucketReplication({
    Bucket: legacy,
    ReplicationConfiguration: {
      Role: ids.roleArn,
      Rules: [{ ID: "v1", Status: "Enabled", Prefix: "docs/", Destination: { Bucket: arn("elsewhere") } }],
    },
  });
  await s3.putBucketLogging({
    Bucket: legacy,
    BucketLoggingStatus: {
      LoggingEnabled: {
        TargetBucket: ids.logs,
        TargetPrefix: "",
        TargetObjectKeyFormat: { SimplePrefix: {} },
        TargetGrants: [{ Permission: "READ", Grantee: { Type: "CanonicalUser", ID: "a".repeat(64) } }],
      },
    },
  });

  await s3.createBucket({ Bucket: odd, ObjectLockEnabledForBucket: true });
  await s3.putBucketEncryption({
    Bucket: odd,
    ServerSideEncryptionConfiguration: {
      Rules: [
        {
          ApplyServerSideEncryptionByDefault: { SSEAlgorithm: "AES256" },
          BlockedEncryptionTypes: { EncryptionType: ["SSE-C"] },
        },
      ],
    },
  });
  const Expiration = { Days: 1 };
  await s3.putBucketLifecycleConfiguration({
    Bucket: odd,
    LifecycleConfiguration: {
      Rules: [
        { ID: "tag", Status: "Enabled", Filter: { Tag: { Key: "scratch", Value: "" } }, Expiration },
        { ID: "size", Status: "Enabled", Filter: { ObjectSizeLessThan: 10 }, Expiration },
        { ID: "prefix", Status: "Enabled", Filter: { Prefix: "${tmp}/" }, Expiration },
        {
          ID: "range",
          Status: "Enabled",
          Filter: { And: { ObjectSizeGreaterThan: 0, ObjectSizeLessThan: 5 } },
          Expiration,
        },
        {
          ID: "markers",
          Status: "Enabled",
          Filter: {},
          Expiration: { ExpiredObjectDeleteMarker: false },
          NoncurrentVersionExpiration: { NoncurrentDays: 1 },
        },
      ],
    },
  });
  const DeleteMarkerReplication = { Status: "Disabled" } as const;
  await s3.putBucketReplication({
    Bucket: odd,
    ReplicationConfiguration: {
      Role: ids.roleArn,
      Rules: [
        {
          ID: "to-partner",
          Status: "Enabled",
          Priority: 2,
          DeleteMarkerReplication,
          Filter: { And: { Prefix: "out/", Tags: [{ Key: "share", Value: "yes" }] } },
          SourceSelectionCriteria: { ReplicaModifications: { Status: "Enabled" } },
          Destination: {
            Bucket: arn("partner"),
            Account: "111122223333",
            AccessControlTranslation: { Owner: "Destination" },
          },
        },
        {
          ID: "tagged",
          Status: "Disabled",
          Priority: 1,
          DeleteMarkerReplication,
          Filter: { Tag: { Key: "copy", Value: "yes" } },
          Destination: { Bucket: arn(ids.replica) },
        },
        {
          ID: "rest",
          Status: "Enabled",
          Priority: 0,
          DeleteMarkerReplication,
          Filter: { Prefix: "" },
          Destination: { Bucket: arn(ids.replica) },
        },
      ],
    },
  });
  // S3 answers with capitals, although the API's enum has none.
  const Filter = { Key: { FilterRules: [{ Name: "Suffix" as "suffix", Value: ".csv" }] } };
  await s3.putBucketNotificationConfiguration({
    Bucket: odd,
    NotificationConfiguration: {
      TopicConfigurations: [
        { Id: "gone", TopicArn: `arn:aws:sns:us-east-1:${account.id}:gone`, Events: ["s3:ObjectRemoved:*"] },
      ],
      LambdaFunctionConfigurations: [
        {
          Id: "load",
          LambdaFunctionArn: `arn:aws:lambda:us-east-1:${account.id}:function:load`,
          Events: ["s3:ObjectCreated:Put"],
          Filter,
        },
      ],
    },
  });
  await s3.putBucketWebsite({
    Bucket: odd,
    WebsiteConfiguration: {
      IndexDocument: { Suffix: "index.html" },
      RoutingRules: [{ Condition: { KeyPrefixEquals: "old/" }, Redirect: { ReplaceKeyPrefixWith: "" } }],
    },
  });

  project = await importProject(account, ["--types", "full", "--resources", "s3,kms,sqs"]);
  plan = await expectCleanImport(project);
});

afterAll(() => account.close());

const reference = (type: string, id: string, attribute: string) => `\${${project.address(type, id)}.${attribute}}`;
const entry = (id: string, type = "aws_s3_bucket") =>
  project.manifest().ledger.find((line) => line.id === id && line.type === type);
const setting = (name: string, bucket: string) => project.config(`aws_s3_bucket_${name}`, bucket);
const typesOf = (bucket: string) =>
  project
    .manifest()
    .resources.filter(({ importId }) => importId === bucket)
    .map(({ type }) => type)
    .sort();

test("a bucket is protected, and lands in its region's stack", () => {
  expect(project.config("aws_s3_bucket", ids.uploads)).toEqual({
    bucket: ids.uploads,
    tags: { Team: "catalogue" },
    lifecycle: { prevent_destroy: true },
  });
  expect([...new Set(project.manifest().resources.map(({ stack }) => stack))]).toEqual([
    expect.stringContaining("us-east-1"),
  ]);
});

test("a bucket of another region or of a service is reported", () => {
  expect(entry(abroad)).toMatchObject({ status: "skipped", reason: expect.stringContaining("eu-west-1") });
  expect(entry(ids.beanstalk)).toMatchObject({ status: "skipped", owner: "Elastic Beanstalk" });
  expect([...typesOf(abroad), ...typesOf(ids.beanstalk)]).toEqual([]);
});

test("of a new bucket's settings, only encryption and the public access block are written", () => {
  expect(typesOf(ids.feed)).toEqual([
    "aws_s3_bucket",
    "aws_s3_bucket_public_access_block",
    "aws_s3_bucket_request_payment_configuration",
    "aws_s3_bucket_server_side_encryption_configuration",
  ]);
  expect(entry(ids.feed, "aws_s3_bucket_ownership_controls")).toMatchObject({ owner: "AWS default" });
  expect(typesOf(legacy)).not.toContain("aws_s3_bucket_public_access_block");
});

test("the small settings hold the live values", () => {
  expect(setting("versioning", ids.uploads)).toEqual({
    bucket: reference("aws_s3_bucket", ids.uploads, "id"),
    versioning_configuration: { status: "Enabled" },
  });
  expect(setting("versioning", legacy).versioning_configuration).toEqual({ status: "Suspended" });
  expect(setting("accelerate_configuration", ids.uploads).status).toBe("Enabled");
  expect(setting("request_payment_configuration", ids.feed).payer).toBe("Requester");
  expect(setting("ownership_controls", ids.logs).rule).toEqual({ object_ownership: "BucketOwnerPreferred" });
  expect(setting("public_access_block", ids.help)).toMatchObject({
    block_public_acls: true,
    block_public_policy: false,
  });
});

test("encryption refers to its key", () => {
  const key = reference("aws_kms_key", ids.keyArn.split("/")[1]!, "arn");
  expect(setting("server_side_encryption_configuration", ids.uploads).rule).toEqual([
    {
      apply_server_side_encryption_by_default: { sse_algorithm: "aws:kms", kms_master_key_id: key },
      bucket_key_enabled: true,
    },
  ]);
  expect(setting("server_side_encryption_configuration", odd).rule).toMatchObject([
    { blocked_encryption_types: ["SSE-C"] },
  ]);
});

test("a policy refers to its bucket", () => {
  expect(setting("policy", ids.help).policy).toContain(`${reference("aws_s3_bucket", ids.help, "arn")}/*`);
});

test("an ACL that is not private has every grant", () => {
  const {
    access_control_policy: [policy],
  } = plan.planned("aws_s3_bucket_acl", ids.logs) as { access_control_policy: { grant: { permission: string }[] }[] };
  expect(policy!.grant.map(({ permission }) => permission).sort()).toEqual(["FULL_CONTROL", "READ_ACP", "WRITE"]);
  expect(setting("acl", ids.logs).depends_on).toContain(project.address("aws_s3_bucket_ownership_controls", ids.logs));
});

test("lifecycle rules keep their filters, dates and zero days", () => {
  expect(setting("lifecycle_configuration", ids.uploads).rule).toMatchObject([
    {
      expiration: [{ expired_object_delete_marker: true }],
      noncurrent_version_transition: [{ noncurrent_days: 30, storage_class: "GLACIER" }],
      noncurrent_version_expiration: [{ noncurrent_days: 180, newer_noncurrent_versions: 3 }],
      abort_incomplete_multipart_upload: [{ days_after_initiation: 7 }],
    },
    {
      filter: [{ and: [{ prefix: "originals/", object_size_greater_than: 1048576, tags: { resized: "yes" } }] }],
      transition: expect.arrayContaining([{ days: 0, storage_class: "INTELLIGENT_TIERING" }]),
    },
  ]);
  expect(setting("lifecycle_configuration", legacy)).toMatchObject({
    transition_default_minimum_object_size: "varies_by_storage_class",
    rule: [{ prefix: "tmp/", status: "Disabled", expiration: [{ date: "2031-01-01T00:00:00Z" }] }, { id: "all" }],
  });
});

test("replication keeps both forms of rule", () => {
  expect(setting("replication_configuration", ids.uploads)).toMatchObject({
    role: ids.roleArn,
    rule: [
      {
        filter: {},
        delete_marker_replication: { status: "Enabled" },
        destination: {
          bucket: reference("aws_s3_bucket", ids.replica, "arn"),
          storage_class: "STANDARD_IA",
          replication_time: { status: "Enabled", time: { minutes: 15 } },
        },
      },
    ],
    depends_on: expect.arrayContaining([project.address("aws_s3_bucket_versioning", ids.replica)]),
  });
  expect(setting("replication_configuration", legacy).rule).toEqual([
    { id: "v1", status: "Enabled", prefix: "docs/", destination: { bucket: "arn:aws:s3:::elsewhere" } },
  ]);
});

test("notifications keep their targets and filters", () => {
  expect(setting("notification", ids.uploads)).toMatchObject({
    eventbridge: true,
    queue: [
      {
        id: "resize",
        queue_arn: expect.stringContaining("aws_sqs_queue."),
        filter_prefix: "products/",
        filter_suffix: ".jpg",
      },
    ],
  });
  expect(setting("notification", odd)).toMatchObject({
    lambda_function: [{ filter_suffix: ".csv" }],
    topic: [{ id: "gone" }],
  });
});

test("CORS, website and logging hold the live values", () => {
  expect(setting("cors_configuration", ids.uploads).cors_rule).toContainEqual(
    expect.objectContaining({ id: "browser-uploads", allowed_methods: ["POST", "PUT"], max_age_seconds: 3000 }),
  );
  expect(setting("website_configuration", ids.help)).toMatchObject({
    error_document: { key: "404.html" },
    routing_rule: [{ condition: { key_prefix_equals: "faq/" }, redirect: { replace_key_prefix_with: "answers/" } }],
  });
  expect(setting("website_configuration", legacy).redirect_all_requests_to).toEqual({
    host_name: "shop.example.com",
    protocol: "https",
  });
  expect(setting("logging", ids.uploads)).toMatchObject({
    target_bucket: reference("aws_s3_bucket", ids.logs, "id"),
    target_object_key_format: { partitioned_prefix: { partition_date_source: "EventTime" } },
  });
  expect(setting("logging", legacy)).toMatchObject({
    target_prefix: "",
    target_object_key_format: { simple_prefix: {} },
  });
});

test("a lock is the bucket's flag, and a resource only with a default retention", () => {
  expect(setting("object_lock_configuration", ids.invoices).rule).toEqual({
    default_retention: { mode: "COMPLIANCE", years: 7 },
  });
  expect(project.config("aws_s3_bucket", odd).object_lock_enabled).toBe(true);
  expect(typesOf(odd)).not.toContain("aws_s3_bucket_object_lock_configuration");
});

test("a denied setting is a failure and not an absence, and a listing without regions still places buckets", async () => {
  account.deny((call) => call.action === "GetBucketPolicy" && call.params.Bucket === ids.help);
  account.intercept((call) => void (call.action === "ListBuckets" && delete call.params["max-buckets"]));
  const partial = await importProject(account, [
    "--resources",
    "aws_s3_bucket,aws_s3_bucket_policy",
    "--regions",
    "us-east-1,eu-west-1",
  ]);
  const { ledger, resources } = partial.manifest();
  expect(partial.code).toBe(3);
  expect(ledger.filter(({ status }) => status === "failed")).toMatchObject([
    { type: "aws_s3_bucket_policy", reason: expect.stringContaining("s3:GetBucketPolicy") },
  ]);
  expect(resources.find(({ importId }) => importId === abroad)?.stack).toContain("eu-west-1");
});
