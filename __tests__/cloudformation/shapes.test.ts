import { readdirSync } from "node:fs";
import { join } from "node:path";
import { IAM } from "@aws-sdk/client-iam";
import { Lambda } from "@aws-sdk/client-lambda";
import { SecretsManager } from "@aws-sdk/client-secrets-manager";
import { SFN } from "@aws-sdk/client-sfn";
import { SSM } from "@aws-sdk/client-ssm";
import { type Account, openProject, run, startAccount } from "../rig";
import { convert, planned, sample, saved } from "./support";

let account: Account;
beforeAll(async () => void (account = await startAccount()));
afterAll(() => account.close());

test("versions, generated secrets, lists of policies and computed code are applied, and plan clean again", async () => {
  const { directory, notConverted, code } = await convert(sample("applied-shapes.yaml"), { region: "us-east-1" });
  expect(notConverted).toEqual([]);
  expect(code).toContain("dependsOn: [rolePolicy]");
  const project = openProject(directory, account);
  expect(await project.typecheck()).toEqual({ code: 0, output: "" });
  await project.apply();
  expect((await project.plan()).problems).toEqual([]);

  const lambda = account.client(Lambda);
  const { Environment, FunctionArn, Role } = await lambda.getFunctionConfiguration({ FunctionName: "handler" });
  expect((await lambda.getAlias({ FunctionName: "handler", Name: "live" })).FunctionVersion).toBe("1");
  const { Policy } = await lambda.getPolicy({ FunctionName: "handler", Qualifier: "live" });
  expect(JSON.parse(Policy!).Statement).toHaveLength(2);
  const stateMachineArn = `arn:aws:states:us-east-1:${account.id}:stateMachine:steps`;
  const { definition } = await account.client(SFN).describeStateMachine({ stateMachineArn });
  expect(JSON.parse(definition!).States.Run.Resource).toBe(`${FunctionArn!.replace(/:\$LATEST$/, "")}:1`);
  const attached = await account.client(IAM).listAttachedRolePolicies({ RoleName: Role!.split("/")[1] });
  expect(attached.AttachedPolicies!.map((one) => one.PolicyName).sort()).toEqual(["ReadOnlyAccess", "SecurityAudit"]);

  const secret = async (SecretId: string) =>
    (await account.client(SecretsManager).getSecretValue({ SecretId })).SecretString!;
  const login = JSON.parse(await secret("login"));
  expect(login).toEqual({ username: "admin", password: expect.stringMatching(/^.{20}$/) });
  expect(await secret("other")).not.toBe(login.password);
  expect((await account.client(SSM).describeParameters({})).Parameters![0]!.Description).toBe("admin");

  const out = join(directory, "cdktf.out");
  const index = readdirSync(out, { recursive: true, encoding: "utf8" }).find((path) =>
    path.endsWith("handler/index.js"),
  )!;
  const call = `console.log(require(${JSON.stringify(join(out, index))}).handler())`;
  const { stdout } = await run(process.execPath, ["-e", call], { env: Environment!.Variables });
  expect(stdout).toMatch(new RegExp(`^test arn:aws:sns:us-east-1:${account.id}:alerts-[\\da-f-]{36}\n$`));
});

test("policies, settings and attributes that Terraform holds under another shape", async () => {
  const { directory, notConverted, differences, code } = await convert(sample("planned-shapes.yaml"), {
    region: "us-east-1",
  });
  expect(notConverted).toEqual([]);
  expect(differences.map(({ path }) => path)).toEqual([
    "Resources.Group.CreationPolicy",
    "Resources.Group.UpdatePolicy.AutoScalingRollingUpdate",
    "Resources.Volume.Properties.AutoEnableIO",
    "Resources.Peering.Properties.PeerRoleArn",
    "Resources.Key.Properties.StageKeys[0]",
  ]);
  const plan = await planned(directory, account);
  const ofType = (type: string) =>
    Object.keys(plan).flatMap((address) => (address.startsWith(`${type}.`) ? [plan[address]!] : []));
  expect(plan["aws_autoscaling_group.group"]).toMatchObject({
    wait_for_capacity_timeout: "65m",
    instance_refresh: [{ strategy: "Rolling", preferences: [{ instance_warmup: "120", min_healthy_percentage: 100 }] }],
    warm_pool: [{ min_size: 3 }],
  });
  expect(plan["aws_ssm_parameter.target_id"]!.insecure_value).toBe(
    "table/orders|dynamodb:table:ReadCapacityUnits|dynamodb",
  );
  expect(ofType("aws_secretsmanager_secret_version")).toHaveLength(2);
  expect(code).toMatch(/host: database\.address,\s+port: database\.port,\s+engine: engineFamily\(database\.engine\)/);
  expect(ofType("aws_route53_record").map((one) => one.zone_id)).toEqual(["Z1", "Z2"]);
  expect(code).toMatch(/ipv6CidrBlock: [^]*block\w*\.ipv6CidrBlock/);
  expect(ofType("aws_network_interface")[0]!.private_ip_list).toEqual(["10.0.0.8", "10.0.0.9"]);
  expect(plan["aws_kinesis_firehose_delivery_stream.stream"]).toMatchObject({
    destination: "extended_s3",
    extended_s3_configuration: [{ buffering_size: 7 }],
  });
  expect(ofType("aws_api_gateway_method_settings").map((one) => one.method_path)).toEqual(["*/*", "~1orders/GET"]);
  expect(ofType("aws_sagemaker_notebook_instance_lifecycle_configuration")).toMatchObject([
    { on_create: "bHM=", on_start: "cHdk" },
  ]);
  expect(ofType("aws_sagemaker_notebook_instance")).toMatchObject([
    { volume_size: 20, security_groups: ["sg-12345678"] },
  ]);
  expect(plan["aws_apigatewayv2_api.http"]).toMatchObject({
    name: "shop",
    cors_configuration: [{ allow_origins: ["https://example.com"] }],
  });
  expect(plan).toMatchObject({
    "aws_amplify_app.app": { repository: null },
    "aws_vpc_peering_connection.peering": { auto_accept: null },
    "aws_vpc_peering_connection.near_peering": { auto_accept: true },
    "aws_docdb_cluster.documents": { cluster_identifier: "mycluster" },
    "aws_s3_directory_bucket.express": { bucket: "planned-shapes-express--use1-az4--x-s3" },
    "aws_api_gateway_model.order_model": { name: "OrderModel" },
    "aws_apigatewayv2_vpc_link.link": { name: "link" },
    "aws_api_gateway_base_path_mapping.mapping": { domain_name: "private.example.com" },
    "aws_appsync_datasource.source": { dynamodb_config: [{ region: "eu-west-1" }] },
    "aws_msk_cluster.brokers": { client_authentication: [{ sasl: [{ iam: true }], tls: [], unauthenticated: true }] },
    "aws_transfer_ssh_key.uploader_key": { user_name: "uploader", body: "ssh-rsa AAAA" },
    "aws_vpclattice_target_group_attachment.lattice_target": { target: [{ id: expect.stringMatching(/:work$/) }] },
  });
  expect(plan["aws_ses_receipt_rule.inbox"]).toMatchObject({
    s3_action: [{ position: 1, bucket_name: "mail" }],
    stop_action: [{ position: 2 }],
  });
  expect(ofType("aws_s3_bucket_acl")).toEqual([]);
  expect(ofType("aws_vpc_peering_connection_accepter").map(({ region }) => region)).toEqual(["us-west-2", "eu-west-1"]);
  expect(account.requests.find(({ action }) => action === "AssumeRole")!.params.RoleArn).toMatch(/role\/accepter$/);
  expect(code).toContain('checkRule("AutoEnableIO", !keepIo,');
});

test.each([
  ["a number out of range", `SQS::Queue, Properties: { KmsDataKeyReusePeriodSeconds: 1 }`, "does not accept"],
  ["a text that is too long", "IAM::User, Properties: { PermissionsBoundary: " + "x".repeat(3000) + " }", "at most"],
  ["a text against a pattern", "Events::Rule, Properties: { Name: a b, ScheduleExpression: rate(1 day) }", "matches"],
  [
    "a text that is no ARN",
    "SNS::Subscription, Properties: { TopicArn: alerts, Protocol: sqs, Endpoint: x }",
    "only an ARN",
  ],
  ["a name that the catalog does not check", "Logs::LogGroup, Properties: { LogGroupName: a b }", "matches"],
  ["a value that needs an argument", "EC2::Volume, Properties: { AutoEnableIO: true }", "can only be false"],
  ["a version of an outside function", "Lambda::Version, Properties: { FunctionName: other }", "refers to none"],
  ["a type to write by hand", "S3Tables::TablePolicy", "by hand"],
  ["a wait condition", "CloudFormation::WaitCondition", "only CloudFormation"],
])("%s is a finding", async (_, resource, reason) => {
  const { notConverted } = await convert(saved(`Resources:\n  It: { Type: AWS::${resource} }\n`));
  expect(notConverted.map((one) => one.reason)).toContainEqual(expect.stringContaining(reason));
});

test("a permission that is only for a function's URL is left out, since it would allow every call", async () => {
  const properties = `{ FunctionName: f, Action: lambda:InvokeFunction, Principal: "*", InvokedViaFunctionUrl: true }`;
  const { notConverted, code } = await convert(
    saved(`Resources:\n  It: { Type: AWS::Lambda::Permission, Properties: ${properties} }\n`),
  );
  expect(notConverted).toMatchObject([{ path: "Resources.It", reason: expect.stringContaining("direct calls") }]);
  expect(code).not.toContain("new LambdaPermission");
});

test("two statements for one event bus are a finding, since the second would replace the first", async () => {
  const statement = (id: string) =>
    `  ${id}: { Type: AWS::Events::EventBusPolicy, Properties: { StatementId: ${id}, Statement: { Effect: Allow } } }\n`;
  const { notConverted } = await convert(saved(`Resources:\n${statement("A")}${statement("B")}`));
  expect(notConverted.map(({ code }) => code)).toEqual(["conflicting-arguments", "conflicting-arguments"]);
});
