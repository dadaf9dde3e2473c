import { CloudWatch } from "@aws-sdk/client-cloudwatch";
import { EC2 } from "@aws-sdk/client-ec2";
import { KMS } from "@aws-sdk/client-kms";
import { ResourceGroups } from "@aws-sdk/client-resource-groups";
import { SecretsManager } from "@aws-sdk/client-secrets-manager";
import { SSM } from "@aws-sdk/client-ssm";
import { type Account, expectCleanImport, importProject, type Plan, type Project, startAccount } from "../rig";
import { seed } from "../seeds/operations";

const oddValue = 'line one\n${not.a.reference} %{ if } "quoted" \\';
const flags = Array.from({ length: 10 }, (_, n) => `/flags/${n}`);

let account: Account;
let ids: Awaited<ReturnType<typeof seed>> & Awaited<ReturnType<typeof seedRareCases>>;
let project: Project;
let plan: Plan;
let scanned: Account["requests"];

async function seedRareCases() {
  const ssm = account.client(SSM);
  await ssm.putParameter({ Name: "odd", Type: "String", Value: oddValue });
  await ssm.putParameter({ Name: "/legacy/db_password", Type: "String", Value: "planted-in-plain-text" });
  await ssm.putParameter({ Name: "/ec2/keypair/key-0123456789abcdef0", Type: "SecureString", Value: "private" });
  for (const Name of flags) await ssm.putParameter({ Name, Type: "String", Value: `on for ${Name}` });

  const { KeyMetadata: primary } = await account
    .client(KMS, "eu-west-1")
    .createKey({ MultiRegion: true, Description: "Sessions" });
  await account.client(KMS, "eu-west-1").replicateKey({ KeyId: primary!.KeyId, ReplicaRegion: "us-east-1" });
  const { KeyMetadata: multiRegion } = await account.client(KMS).createKey({ MultiRegion: true });
  const { KeyMetadata: managed } = await account.client(KMS).describeKey({ KeyId: "alias/aws/ebs" });
  const { KeyMetadata: external } = await account.client(KMS).createKey({ Origin: "EXTERNAL" });

  const secrets = account.client(SecretsManager);
  const create = async (Name: string, region?: string, replica?: string) => {
    const AddReplicaRegions = replica ? [{ Region: replica }] : undefined;
    return (
      await account
        .client(SecretsManager, region)
        .createSecret({ Name, SecretString: "seeded-secret-value", AddReplicaRegions })
    ).ARN!;
  };
  const [rotated, deleted] = [await create("rotated"), await create("deleted")];
  await secrets.rotateSecret({
    SecretId: rotated,
    RotationRules: { AutomaticallyAfterDays: 10, ScheduleExpression: "rate(10 days)", Duration: "3h" },
  });
  await secrets.deleteSecret({ SecretId: deleted });
  const replicated = await create("replicated", "us-east-1", "eu-west-1");
  const replica = (await create("from-abroad", "eu-west-1", "us-east-1")).replace("eu-west-1", "us-east-1");

  const { VolumeId } = await account
    .client(EC2)
    .createVolume({ AvailabilityZone: "us-east-1a", Size: 8, VolumeType: "gp3" });
  await account.client(CloudWatch).putMetricAlarm({
    AlarmName: "unusual ${orders}",
    Metrics: [
      {
        Id: "m",
        ReturnData: true,
        MetricStat: { Metric: { Namespace: "Shop", MetricName: "Orders" }, Period: 60, Stat: "p99" },
      },
      { Id: "band", ReturnData: true, Expression: "ANOMALY_DETECTION_BAND(m, 2)" },
    ],
    ThresholdMetricId: "band",
    ComparisonOperator: "LessThanLowerOrGreaterThanUpperThreshold",
    EvaluationPeriods: 2,
  });
  await account.client(CloudWatch).putMetricAlarm({
    AlarmName: "slow",
    Namespace: "Shop",
    MetricName: "Latency",
    Dimensions: [{ Name: "VolumeId", Value: VolumeId }],
    ExtendedStatistic: "p99.9",
    EvaluateLowSampleCountPercentile: "ignore",
    Unit: "Milliseconds",
    Period: 10,
    EvaluationPeriods: 1,
    ComparisonOperator: "GreaterThanThreshold",
    Threshold: 800,
    AlarmActions: [
      `arn:aws:autoscaling:us-east-1:${account.id}:scalingPolicy:1:autoScalingGroupName/web:policyName/step`,
    ],
  });

  const groups = account.client(ResourceGroups);
  await groups.createGroup({
    Name: "reservations",
    Configuration: [
      { Type: "AWS::EC2::CapacityReservationPool" },
      {
        Type: "AWS::ResourceGroups::Generic",
        Parameters: [{ Name: "allowed-resource-types", Values: ["AWS::EC2::CapacityReservation"] }],
      },
    ],
  });
  const StackIdentifier = `arn:aws:cloudformation:us-east-1:${account.id}:stack/shop/4f0a7c1e-2b3d-4e5f-8a9b-0c1d2e3f4a5b`;
  await groups.createGroup({
    Name: "of-a-stack",
    ResourceQuery: {
      Type: "CLOUDFORMATION_STACK_1_0",
      Query: JSON.stringify({ ResourceTypeFilters: ["AWS::AllSupported"], StackIdentifier }),
    },
  });
  return {
    primary: primary!,
    multiRegion: multiRegion!,
    managed: managed!,
    external: external!,
    rotated,
    deleted,
    replicated,
    replica,
  };
}

beforeAll(async () => {
  account = await startAccount();
  ids = { ...(await seed(account)), ...(await seedRareCases()) };
  account.requests.length = 0;
  const services = "kms,ssm,secretsmanager,logs,cloudwatch,resourcegroups,sns,ebs";
  project = await importProject(account, ["--types", "full", "--resources", services, "--include-secure-strings"]);
  scanned = [...account.requests];
  plan = await expectCleanImport(project);
});

afterAll(() => account.close());

const reference = (type: string, id: string, attribute: string) => `\${${project.address(type, id)}.${attribute}}`;
const entry = (id?: string) => project.manifest().ledger.find((line) => line.id === id);
const key = () => reference("aws_kms_key", ids.keyId, "arn");

test("a key is named after its alias, and has only the settings that were chosen", () => {
  expect(project.address("aws_kms_key", ids.keyId)).toBe("aws_kms_key.payments_key");
  expect(project.config("aws_kms_key", ids.keyId)).toEqual({
    description: "Encrypts payment logs and secrets",
    enable_key_rotation: true,
    rotation_period_in_days: 180,
    policy: expect.stringContaining("logs.us-east-1.amazonaws.com"),
    tags: { Team: "payments" },
    lifecycle: { prevent_destroy: true },
  });
  expect(project.config("aws_kms_key", ids.signingKeyId)).toEqual({
    description: "Receipt signing",
    key_usage: "SIGN_VERIFY",
    customer_master_key_spec: "ECC_NIST_P256",
    is_enabled: false,
    lifecycle: { prevent_destroy: true },
  });
  expect(project.config("aws_kms_alias", "alias/payments").target_key_id).toBe(
    reference("aws_kms_key", ids.keyId, "id"),
  );
});

test("a multi-region key is a key at home and a replica elsewhere", () => {
  expect(project.config("aws_kms_key", ids.multiRegion.KeyId!).multi_region).toBe(true);
  expect(project.config("aws_kms_replica_key", ids.primary.KeyId!)).toMatchObject({
    primary_key_arn: ids.primary.Arn,
    description: "Sessions",
  });
});

test("keys and aliases that are AWS's, doomed or unreadable are accounted for", () => {
  expect([entry(ids.managed.KeyId), entry("alias/aws/ebs")]).toMatchObject([{ owner: "AWS" }, { owner: "AWS" }]);
  expect([entry(ids.retiredKeyId), entry("alias/old-checkout")]).toMatchObject([
    { owner: "nobody" },
    { owner: "nobody" },
  ]);
  expect(entry(ids.external.KeyId)?.status).toBe("unsupported");
});

test("a plain parameter's value is in the code, unless its name says that it is a secret", () => {
  expect(project.config("aws_ssm_parameter", "/checkout/basket-limit")).toEqual({
    name: "/checkout/basket-limit",
    description: "The most items in one order",
    type: "String",
    value: "250",
    allowed_pattern: "^\\d+$",
    tags: { Team: "payments" },
  });
  expect(project.config("aws_ssm_parameter", "/checkout/currencies")).toMatchObject({
    type: "StringList",
    tier: "Advanced",
  });
  expect(project.source()).toContain('"USD,EUR,GBP"');
  expect(plan.planned("aws_ssm_parameter", "odd").value).toBe(oddValue);
  expect(project.source()).not.toContain("planted-in-plain-text");
  expect(plan.planned("aws_ssm_parameter", "/legacy/db_password").value).toBe("planted-in-plain-text");
});

test("plain values are fetched ten at a time, and no secret's value is", () => {
  const reads = scanned.filter(({ action }) => /^(GetParameter|(Batch)?GetSecretValue)/.test(action));
  expect(reads.map(({ params }) => (params.Names as string[]).length).sort()).toEqual([10, 4]);
  expect(JSON.stringify(reads)).not.toMatch(/gateway-key|keypair/);
});

test("a SecureString keeps its live value behind a placeholder", () => {
  expect(project.config("aws_ssm_parameter", "/checkout/gateway-key")).toMatchObject({
    type: "SecureString",
    value: "not-imported",
    key_id: reference("aws_kms_alias", "alias/payments", "name"),
    lifecycle: { ignore_changes: ["value"] },
  });
  expect(plan.planned("aws_ssm_parameter", "/checkout/gateway-key").value).toBe("seeded-secure-string");
  expect(entry("/ec2/keypair/key-0123456789abcdef0")?.owner).toBe("EC2");
});

test("a SecureString is imported only on request, and --secrets all moves plain values out too", async () => {
  const strict = await importProject(account, ["--types", "full", "--resources", "ssm", "--secrets", "all"]);
  const secure = strict.manifest().ledger.find(({ id }) => id === "/checkout/gateway-key");
  expect(secure?.reason).toContain("--include-secure-strings");
  expect(strict.source()).toContain("/checkout/currencies");
  expect(strict.source()).not.toContain("USD,EUR,GBP");
});

test("a secret has its key, policy, replicas and rotation", () => {
  expect(project.config("aws_secretsmanager_secret", ids.secretArn)).toMatchObject({
    name: "checkout/card-processor",
    description: "Credentials for the card processor",
    kms_key_id: key(),
    policy: expect.stringContaining("secretsmanager:DeleteSecret"),
    lifecycle: { prevent_destroy: true },
  });
  expect(project.config("aws_secretsmanager_secret", ids.replicated).replica).toMatchObject([{ region: "eu-west-1" }]);
  expect(project.config("aws_secretsmanager_secret_rotation", ids.rotated).rotation_rules).toEqual({
    schedule_expression: "rate(10 days)",
    duration: "3h",
  });
});

test("secrets that are a service's, deleted or replicas are skipped", () => {
  expect([ids.rdsSecretArn, ids.deleted, ids.replica].map((arn) => entry(arn)?.owner)).toEqual([
    "rds",
    "nobody",
    "the secret in eu-west-1",
  ]);
});

test("a log group has its settings and filters", () => {
  expect(project.config("aws_cloudwatch_log_group", "/shop/checkout")).toEqual({
    name: "/shop/checkout",
    retention_in_days: 90,
    kms_key_id: key(),
    tags: { Team: "payments" },
    lifecycle: { prevent_destroy: true },
  });
  expect(project.config("aws_cloudwatch_log_group", "/shop/checkout-debug").log_group_class).toBe("INFREQUENT_ACCESS");
  expect(project.config("aws_cloudwatch_log_metric_filter", "/shop/checkout:declined-cards")).toEqual({
    name: "declined-cards",
    log_group_name: reference("aws_cloudwatch_log_group", "/shop/checkout", "name"),
    pattern: '{ $.outcome = "declined" }',
    metric_transformation: {
      namespace: "Shop/Checkout",
      name: "DeclinedCards",
      value: "1",
      default_value: "0",
      unit: "Count",
    },
  });
  expect(project.config("aws_cloudwatch_log_subscription_filter", "/shop/checkout|checkout-audit")).toMatchObject({
    filter_pattern: "",
    destination_arn: expect.stringContaining("stream/audit-log"),
    role_arn: expect.stringContaining("role/audit-log-delivery"),
  });
});

test("an alarm keeps a threshold of zero, and refers to its topic", () => {
  expect(project.config("aws_cloudwatch_metric_alarm", "checkout-silent")).toMatchObject({
    threshold: 0,
    datapoints_to_alarm: 2,
    treat_missing_data: "breaching",
    dimensions: { LogGroupName: "${aws_cloudwatch_log_group.shop_checkout.name}" },
    alarm_actions: [reference("aws_sns_topic", ids.topicArn, "arn")],
    tags: { Team: "payments" },
  });
  expect(project.config("aws_cloudwatch_metric_alarm", "checkout-deploying").actions_enabled).toBe(false);
});

test("alarms on expressions, anomaly bands and percentiles", () => {
  expect(project.config("aws_cloudwatch_metric_alarm", "checkout-decline-rate").metric_query).toEqual(
    expect.arrayContaining([
      { id: "rate", expression: "100 * declined / attempts", label: "Declined %", return_data: true },
      {
        id: "attempts",
        metric: {
          namespace: "Shop/Checkout",
          metric_name: "Payments",
          dimensions: { Channel: "web" },
          period: 300,
          stat: "Sum",
        },
      },
    ]),
  );
  expect(project.config("aws_cloudwatch_metric_alarm", "unusual ${orders}").threshold_metric_id).toBe("band");
  expect(project.config("aws_cloudwatch_metric_alarm", "slow")).toMatchObject({
    dimensions: { VolumeId: expect.stringContaining("aws_ebs_volume.") },
    extended_statistic: "p99.9",
    evaluate_low_sample_count_percentiles: "ignore",
    unit: "Milliseconds",
  });
});

test("a target-tracking alarm is Auto Scaling's", () => {
  expect(entry(ids.trackingAlarm)).toMatchObject({ status: "skipped", owner: "Auto Scaling" });
});

test("a composite alarm follows the alarms in its rule", () => {
  const config = project.config("aws_cloudwatch_composite_alarm", "checkout-unhealthy");
  expect(config.actions_suppressor).toEqual({
    alarm: reference("aws_cloudwatch_metric_alarm", "checkout-deploying", "alarm_name"),
    wait_period: 120,
    extension_period: 0,
  });
  expect([...(config.depends_on as string[])].sort()).toEqual(
    ["checkout-decline-rate", "checkout-silent"].map((name) => project.address("aws_cloudwatch_metric_alarm", name)),
  );
});

test("a dashboard is global", () => {
  expect(JSON.parse(String(project.config("aws_cloudwatch_dashboard", "checkout").dashboard_body))).toEqual(
    ids.dashboard,
  );
  expect(project.manifest().resources.find(({ type }) => type === "aws_cloudwatch_dashboard")?.stack).toContain(
    "global",
  );
});

test("a resource group has a query or a configuration", () => {
  expect(project.config("aws_resourcegroups_group", "payments-team")).toEqual({
    name: "payments-team",
    description: "Everything that the payments team runs",
    resource_query: { query: ids.query },
    tags: { Team: "payments" },
  });
  expect(project.config("aws_resourcegroups_group", "reservations").configuration).toContainEqual({
    type: "AWS::ResourceGroups::Generic",
    parameters: [{ name: "allowed-resource-types", values: ["AWS::EC2::CapacityReservation"] }],
  });
  expect(entry("of-a-stack")?.status).toBe("unsupported");
});
