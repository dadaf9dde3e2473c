import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { KMS } from "@aws-sdk/client-kms";
import { RDS } from "@aws-sdk/client-rds";
import { defaultCatalog } from "../../src/catalog/catalog";
import { argumentAt } from "../../src/model/schema";
import { storedArguments } from "../../tools/cloudformation/stored-forms";
import { type Account, openProject, planConfig, startAccount } from "../rig";
import { convert, planned, sample, saved } from "./support";

let account: Account;
beforeAll(async () => void (account = await startAccount()));
afterAll(() => account.close());

const one = (type: string, properties: string, before = "") =>
  saved(`${before}\nResources:\n  It:\n    Type: AWS::${type}\n    Properties: ${properties}\n`);
const queueNamed = (name: string, before = "") => one("SQS::Queue", `{ QueueName: ${name} }`, before);

describe("a YAML tag that CloudFormation lacks is refused with its line", () => {
  test.each([
    ["{ QueueName: !Tool::Read name.txt }", "!Tool::Read"],
    ["{ QueueName: !my-tag x }", "!my-tag"],
    ["{ QueueName: !<tag:example.com,2000:x> x }", "tag:example.com,2000:x"],
    ["{ QueueName: !!binary eA== }", "!!binary"],
    ["{ QueueName: ! Ref X }", "no tag !;"],
    ["{ Tags: !a.b [] }", "!a.b"],
    ["!Tool::Merge { QueueName: x }", "!Tool::Merge"],
    ["{ !Tool::Key QueueName: x }", "!Tool::Key"],
    ["{ !Ref QueueName: x }", "a key cannot have the tag !Ref"],
    ["{}\n    Metadata: { Note: !Unread x }", "!Unread"],
  ])("%s", async (properties, tag) => {
    const message = await convert(one("SQS::Queue", properties)).catch(String);
    expect(message).toMatch(/line [56], Resources\.It/);
    expect(message).toContain(tag);
  });

  test("without repeating a password that starts with !", async () => {
    const message = await convert(queueNamed("!hunter2")).catch(String);
    expect(message).toContain("must be in quotes");
    expect(message).not.toContain("hunter2");
  });

  test("while a tag that only states the type is read", async () => {
    expect((await convert(queueNamed("!!str 12"))).code).toContain('name: "12"');
  });
});

describe("a missing item or key", () => {
  const list = "Parameters: { Names: { Type: CommaDelimitedList, Default: 'a,b' }, N: { Type: Number, Default: 2 } }";
  const sizes = "Mappings: { Sizes: { dev: { Name: small } } }";

  test.each([
    ["!Select [2, !Ref Names]", list, "no item 2"],
    ["!Select [!Ref N, [a, b]]", list, "no item 2"],
    ["!Select [-1, !GetAZs '']", "", "no item -1"],
    ["!Select [0.5, !Ref Names]", list, "no item 0.5"],
    ["!Select [1, !Split ['-', !Ref 'AWS::StackName']]", "", "no item 1"],
    ["!Select [2, !Cidr [!ImportValue range, 2, 8]]", "", "no item 2"],
    ["!Select [0, !Cidr [10.0.0.0/24, 3, 7]]", "", "no room for 3"],
    [
      "!FindInMap [Sizes, !Ref Stage, Name]",
      `${sizes}\nParameters: { Stage: { Type: String, Default: qa } }`,
      "no such",
    ],
  ])("in %s is refused when it is known", async (name, before, message) => {
    await expect(convert(queueNamed(name, before))).rejects.toThrow(new RegExp(`Properties.QueueName.*${message}`));
  });

  test("is no fault in a branch that is not taken, or may not be", async () => {
    const before = `Parameters: { Names: { Type: CommaDelimitedList, Default: a }, Mode: { Type: String } }
Conditions: { Many: !Equals [!Ref Mode, many] }`;
    const template = queueNamed("!If [Many, !Select [1, !Ref Names], x]", before);
    expect((await convert(template)).notConverted).toEqual([]);
    expect((await convert(template, { parameters: { Mode: "one" } })).notConverted).toEqual([]);
    await expect(convert(template, { parameters: { Mode: "many" } })).rejects.toThrow("no item 1");
  });

  test("or a false condition stops synthesis or the plan, by name, when it is known only then", async () => {
    const { directory, notConverted } = await convert(
      saved(`${sizes}
Parameters: { Names: { Type: CommaDelimitedList }, Stage: { Type: String }, Mode: { Type: String }, Delay: { Type: Number } }
Conditions: { KeepsFailures: !Equals [!Ref Mode, keep] }
Resources:
  Failures: { Type: AWS::SQS::Queue, Condition: KeepsFailures }
  Work:
    Type: AWS::SQS::Queue
    Properties:
      QueueName: !Select [1, !Ref Names]
      DelaySeconds: !Ref Delay
      Tags:
        - { Key: Size, Value: !FindInMap [Sizes, !Ref Stage, Name] }
        - { Key: Failures, Value: !Ref Failures }
        - { Key: Zone, Value: !Select [40, !GetAZs ""] }
`),
    );
    expect(notConverted).toEqual([]);
    const synth = (values: object) => {
      const good = { PARAM_NAMES: "a,b", PARAM_STAGE: "dev", PARAM_MODE: "keep", PARAM_DELAY: "1" };
      writeFileSync(join(directory, "secrets.json"), JSON.stringify({ ...good, ...values }));
      return () => openProject(directory, account).synth();
    };
    expect(synth({ PARAM_NAMES: "a" })).toThrow("Resources.Work.Properties.QueueName wants item 1 of a list of 1");
    expect(synth({ PARAM_STAGE: "qa" })).toThrow('Resources.Work.Properties.Tags[0].Value finds no entry for "qa"');
    expect(synth({ PARAM_MODE: "drop" })).toThrow("refers to Failures, whose condition KeepsFailures is false");
    expect(synth({ PARAM_DELAY: "soon" })).toThrow("must be a number");
    synth({});
    expect((await openProject(directory, account).plan()).problems[0]).toMatch(/aws_sqs_queue\.work.*Invalid index/);
  });
});

test.each([
  ["EC2::VPC", "{ CidrBlock: 10.0.0.300/16 }", "", "does not accept"],
  ["EC2::VPC", "{ InstanceTenancy: !Ref P }", "shared", "does not accept"],
  [
    "SNS::Subscription",
    "{ TopicArn: !Ref P, Protocol: sqs, Endpoint: e, SubscriptionRoleArn: publisher }",
    "arn:aws:sns:us-east-1:111122223333:t",
    "only an ARN",
  ],
  ["EC2::SecurityGroup", "{ GroupDescription: !Ref P }", "é".repeat(128), "at most 255 bytes"],
  ["SQS::Queue", "{ DelaySeconds: !Ref P }", "901", "does not accept"],
  ["SQS::Queue", "{ FifoQueue: !Ref P }", "perhaps", "does not accept"],
  ["SQS::Queue", "{ QueueName: !Ref P }", "{{resolve:ssm:name}}", "dynamic reference"],
  ["EC2::Route", "{ RouteTableId: r, DestinationCidrBlock: 0.0.0.0/0 }", "", "needs one of"],
  ["KMS::Key", "{ RotationPeriodInDays: 100 }", "", "needs enable_key_rotation beside"],
  [
    "EC2::Instance",
    "{ ImageId: a, BlockDeviceMappings: [{ DeviceName: b, Ebs: {} }], Unheard: {} }",
    "",
    "no argument",
  ],
  ["S3::Bucket", "{ WebsiteConfiguration: { RedirectAllRequestsTo: {} } }", "", "empty"],
])("%s with %s (%s) is a finding", async (type, properties, value, reason) => {
  const { notConverted, code } = await convert(one(type, properties, "Parameters: { P: { Type: String } }"), {
    parameters: { P: value },
  });
  expect(notConverted.map((gap) => gap.reason)).toEqual([expect.stringContaining(reason)]);
  expect(code).toContain(`(line ${notConverted[0]!.line})`);
});

test("a reference to a resource that the parameters' values leave out is a finding", async () => {
  const template = saved(`Conditions: { InIreland: !Equals [!Ref "AWS::Region", eu-west-1] }
Resources: { Alerts: { Type: AWS::SNS::Topic, Condition: InIreland } }
Outputs: { Topic: { Value: !Ref Alerts } }`);
  expect((await convert(template, { region: "eu-west-1" })).notConverted).toEqual([]);
  expect((await convert(template, { region: "us-east-1" })).notConverted).toMatchObject([
    { line: 3, reason: expect.stringContaining("Alerts, whose condition InIreland is false") },
  ]);
});

test("a default of CloudFormation's is written where the provider needs a value", async () => {
  const client = "{ UserPoolId: pool, IdTokenValidity: 1, TokenValidityUnits: { AccessToken: minutes } }";
  expect((await convert(one("Cognito::UserPoolClient", client))).code).toContain(
    'tokenValidityUnits: [{ accessToken: "minutes", idToken: "hours", refreshToken: "days" }]',
  );
  const role = "arn:aws:iam::111122223333:role/x";
  const logging = `{ Role: "${role}", PackageType: Image, Code: { ImageUri: x }, LoggingConfig: { LogGroup: /x } }`;
  expect((await convert(one("Lambda::Function", logging))).code).toContain('logFormat: "Text"');
});

test("each argument with a stored form is one of the provider's", () => {
  expect(
    storedArguments.filter(([type, path]) => argumentAt({ type, catalog: defaultCatalog }, path)?.kind !== "string"),
  ).toEqual([]);
});

test("values are planned as AWS stores them, made-up names fit, and empty blocks stay", async () => {
  const { KeyMetadata: key } = await account.client(KMS).createKey({});
  const stackName = "AWS-Ledger--production-of-the-northern-office";
  const project = await convert(sample("spellings.yaml"), { stackName, parameters: { Key: key!.KeyId! } });
  expect(project.notConverted).toEqual([]);
  const plan = await planned(project.directory, account);

  expect(plan["aws_vpc.vpc"]!.cidr_block).toBe("10.9.0.0/16");
  expect([1, 2, 3, 4, 5].map((n) => plan[`aws_vpc_security_group_ingress_rule.door_ingress_${n}`])).toMatchObject([
    { ip_protocol: "tcp", cidr_ipv4: "172.16.0.0/12" },
    { cidr_ipv6: "2001:db8:f000::/36" },
    { cidr_ipv4: "192.0.2.64/26" },
    { cidr_ipv6: "2001:db8::/48" },
    { ip_protocol: "-1", from_port: null },
  ]);
  expect(plan["aws_instance.server"]!.security_groups).toEqual(["door"]);
  expect(plan["aws_ebs_volume.disk"]).toMatchObject({ availability_zone: "us-east-1c", kms_key_id: key!.Arn });
  expect(plan["aws_db_subnet_group.subnets"]!.name).toBe("ledgersubnets");
  expect(plan["aws_db_option_group.options"]).toMatchObject({ name: "ledgeroptions", engine_name: "mysql" });
  expect(plan["aws_rds_cluster.ledger"]).toMatchObject({
    cluster_identifier: `ledger-${account.id}`,
    engine: "aurora-mysql",
    db_subnet_group_name: "ledgersubnets",
  });

  const named = (type: string, argument: string) =>
    Object.entries(plan).flatMap(([address, values]) => (address.startsWith(`${type}.`) ? values[argument] : []));
  const cacheName = expect.stringMatching(/^aws-ledger-production-of-the-n-[\da-f]{8}$/);
  expect([...new Set(named("aws_elasticache_replication_group", "replication_group_id"))]).toEqual([
    cacheName,
    cacheName,
  ]);
  expect(new Set(named("aws_iam_group", "name")).size).toBe(2);
  expect(named("aws_ssm_parameter", "name")[0]).toMatch(/^x-AWS-Ledger/);

  expect(plan["aws_s3_bucket_replication_configuration.archive_replication"]!.rule[0].filter).toHaveLength(1);
  expect(plan["aws_s3_bucket_lifecycle_configuration.archive_lifecycle"]!.rule[0].filter).toHaveLength(1);
  expect(plan["aws_s3_bucket_logging.archive_logging"]!.target_object_key_format[0].simple_prefix).toHaveLength(1);
  expect(plan["aws_s3_bucket_notification.archive_notification"]!.eventbridge).toBe(true);
});

test("a copy that has inherited its encryption is not replaced", async () => {
  const rds = account.client(RDS);
  const size = { DBInstanceClass: "db.t3.micro" };
  const settings = {
    Engine: "postgres",
    AllocatedStorage: 20,
    MasterUsername: "app",
    MasterUserPassword: "long-enough",
  };
  await rds.createDBInstance({ DBInstanceIdentifier: "books", StorageEncrypted: true, ...size, ...settings });
  await rds.createDBInstanceReadReplica({ DBInstanceIdentifier: "reader", SourceDBInstanceIdentifier: "books" });
  const { directory } = await convert(
    saved(`Resources:
  Reader:
    Type: AWS::RDS::DBInstance
    Properties: { DBInstanceIdentifier: reader, SourceDBInstanceIdentifier: Books, DBInstanceClass: db.t3.micro }
  Restored:
    Type: AWS::RDS::DBInstance
    Properties: { DBSnapshotIdentifier: nightly, DBName: other, DBInstanceClass: db.t3.micro }
  Fresh:
    Type: AWS::RDS::DBInstance
    Properties: { Engine: postgres, DBName: fresh, DBInstanceClass: db.t3.micro }
`),
  );
  const { app } = openProject(directory, account).synth();
  const { reader, restored, fresh } = JSON.parse(readFileSync(join(app!, "cdk.tf.json"), "utf8")).resource
    .aws_db_instance;
  expect(restored.lifecycle.ignore_changes).toEqual(["storage_encrypted", "db_name"]);
  expect(fresh.lifecycle).toBeUndefined();

  // An import gives the state that an apply would leave, without the minutes that the provider waits for a database.
  const plan = await planConfig(account, {
    resource: { aws_db_instance: { reader, unguarded: { ...reader, lifecycle: undefined } } },
    import: ["reader", "unguarded"].map((name) => ({ to: `aws_db_instance.${name}`, id: "reader" })),
  });
  expect(plan.problems.filter((problem) => /forced by|^Error/.test(problem))).toEqual([
    expect.stringMatching(/^aws_db_instance.unguarded: .*forced by storage_encrypted/),
  ]);
});
