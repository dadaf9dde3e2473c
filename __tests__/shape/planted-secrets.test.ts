import { readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { APIGateway } from "@aws-sdk/client-api-gateway";
import { CloudFront } from "@aws-sdk/client-cloudfront";
import { EC2 } from "@aws-sdk/client-ec2";
import { ECS } from "@aws-sdk/client-ecs";
import { ElasticLoadBalancingV2 } from "@aws-sdk/client-elastic-load-balancing-v2";
import { EventBridge } from "@aws-sdk/client-eventbridge";
import { S3 } from "@aws-sdk/client-s3";
import { SecretsManager } from "@aws-sdk/client-secrets-manager";
import { SFN } from "@aws-sdk/client-sfn";
import { SNS } from "@aws-sdk/client-sns";
import { SQS } from "@aws-sdk/client-sqs";
import { SSM } from "@aws-sdk/client-ssm";
import { expectCleanImport, importProject, runCli, startAccount, tempFolder, type Account } from "../rig";
import { base64, createFunction, holders, secretsCommand, trackedFiles } from "../support/secrets";

const planted: string[] = [];

/** A short word in lower case, which no pattern would take for a secret. */
function plant() {
  const n = planted.length;
  planted.push(`zq${String.fromCharCode(97 + (n % 26), 97 + Math.floor(n / 26))}wy`);
  return planted[n]!;
}

function encoded(text: string) {
  planted.push(base64(text).slice(0, 40));
  return base64(text);
}

const tokenLine =
  'TOKEN=`curl -X PUT "http://169.254.169.254/latest/api/token" -H "X-aws-ec2-metadata-token-ttl-seconds: 21600"`';
const items = <Item>(...Items: Item[]) => ({ Quantity: Items.length, Items });

const script = () => `#!/bin/bash
yum install -y nginx
${["DB_PASS", "SECRET_KEY", "SECRET_KEY_BASE", "MYSQL_PWD", "ENCRYPTION_KEY", "FLAVOUR"].map((name) => `${name}=${plant()}`).join("\n")}
export DB_PASSWORD='${plant()}-\${x}-%{y}$'
echo "root:${plant()}" | chpasswd
mysql -h "\${DB_HOST}" -u root -p${plant()} app
docker login -u deploy -p ${plant()} registry.example.com
curl -u admin:${plant()} https://example.com/health
./install.sh ${plant()}
`;

async function seedCompute(account: Account) {
  const ec2 = account.client(EC2);
  const instance = { ImageId: "ami-12c6146b", InstanceType: "t3.micro", MinCount: 1, MaxCount: 1 } as const;
  await ec2.runInstances({ ...instance, UserData: base64(script()) });
  await ec2.runInstances({
    ...instance,
    UserData: base64(`<script>\r\nnet user admin ${plant()} /add\r\necho \${x} %{y}\r\n</script>`),
  });
  const key = `${["-----BEGIN RSA PRIVATE", "KEY-----"].join(" ")}\n${plant()}\n`;
  const templates = {
    web: script(),
    windows: `<script>\r\nnet user admin ${plant()} /add\r\necho \`\${x}\`\r\n</script>`,
    packed: gzipSync(script()),
    parts: `Content-Type: multipart/mixed; boundary="//"\n\n--//\nContent-Transfer-Encoding: base64\n\n${encoded(`#!/bin/sh\nA=${plant()}\nexit 0\n`.repeat(4)).replace(/.{76}/g, "$&\n")}\n--//--\n`,
    files: `#cloud-config\nwrite_files:\n  - path: /etc/app.pem\n    encoding: b64\n    content: ${encoded(key)}\n`,
    metadata: `#!/bin/bash\n${tokenLine}\necho "$TOKEN" > /run/token\n`,
  };
  for (const [LaunchTemplateName, text] of Object.entries(templates))
    await ec2.createLaunchTemplate({ LaunchTemplateName, LaunchTemplateData: { UserData: base64(text) } });

  await account.client(ECS).registerTaskDefinition({
    family: "web",
    containerDefinitions: [
      {
        name: "web",
        image: "web",
        memory: 64,
        command: [
          "serve",
          "--password",
          plant(),
          "--requirepass",
          `${plant()}"\\\${x}`,
          `--flavour=${plant()}`,
          plant(),
        ],
        healthCheck: {
          command: ["CMD-SHELL", `mysqladmin ping -h \${DB_HOST} -p${plant()}% || exit 1`],
          interval: 30,
          timeout: 5,
          retries: 3,
        },
        environment: [{ name: "COLOUR", value: plant() }],
        logConfiguration: { logDriver: "splunk", options: { "splunk-token": plant(), "splunk-index": plant() } },
      },
    ],
  });

  const VpcId = (await ec2.createVpc({ CidrBlock: "10.0.0.0/16" })).Vpc!.VpcId;
  const Subnets: string[] = [];
  for (const [n, zone] of ["a", "b"].entries()) {
    const { Subnet } = await ec2.createSubnet({
      VpcId,
      CidrBlock: `10.0.${n}.0/24`,
      AvailabilityZone: `us-east-1${zone}`,
    });
    Subnets.push(Subnet!.SubnetId!);
  }
  const elb = account.client(ElasticLoadBalancingV2);
  const { LoadBalancerArn } = (await elb.createLoadBalancer({ Name: "web", Subnets })).LoadBalancers![0]!;
  const Actions = [
    { Type: "fixed-response", FixedResponseConfig: { StatusCode: "403", ContentType: "text/plain" } } as const,
  ];
  const { Listeners } = await elb.createListener({
    LoadBalancerArn,
    Protocol: "HTTP",
    Port: 80,
    DefaultActions: Actions,
  });
  const Conditions = ["X-Origin-Verify", "X-Colour"].map((HttpHeaderName) => ({
    Field: "http-header",
    HttpHeaderConfig: { HttpHeaderName, Values: [plant()] },
  }));
  await elb.createRule({ ListenerArn: Listeners![0]!.ListenerArn, Priority: 1, Actions, Conditions });
}

async function seedServerless(account: Account) {
  const names = ["DB_PW", "DBPASS", "JWTSECRET", "APITOKEN", "AUTH_HEADER", "DB_CREDS", "KEY", "COLOUR"];
  const repeated = plant();
  planted.push("739154");
  const Variables = {
    ...Object.fromEntries(names.map((name) => [name, plant()])),
    SHAPE: repeated,
    DOOR_PIN: "739154",
    DATABASE: `postgres://app:${plant()}$/${plant()}@db.example.com/app`,
    GO: `app:${plant()}@tcp(db)/app`,
    ODBC: `Server=db;Pwd=${plant()};`,
    STORAGE: `AccountName=app;AccountKey=${plant()}==;`,
    CHAT: `https://discord.com/api/webhooks/1/${plant()}`,
    TEAM: `https://example.webhook.office.com/webhookb2/${plant()}/IncomingWebhook/${plant()}`,
    CLOUD: encoded(JSON.stringify({ type: "service_account", private_key: plant() })),
    LOG_LEVEL: "verbose",
  };
  const roleArn = await createFunction(account, "pay", Variables, `Signs in with ${repeated}`);

  const ssm = account.client(SSM);
  await ssm.putParameter({ Name: "/db/password", Type: "String", Value: plant() });
  await ssm.putParameter({ Name: "/db/colour", Type: "String", Value: plant() });
  await ssm.putParameter({ Name: "/db/secure", Type: "SecureString", Value: "never-fetched" });
  await account.client(SecretsManager).createSecret({ Name: "db", SecretString: "never-fetched" });

  const sns = account.client(SNS);
  const { TopicArn } = await sns.createTopic({ Name: "alerts" });
  for (const path of [`?key=${plant()}`, `?code=${plant()}`, `hooks/${plant()}`])
    await sns.subscribe({ TopicArn, Protocol: "https", Endpoint: `https://example.com/${path}` });
  await account.client(SQS).createQueue({ QueueName: "jobs", tags: { db_password: plant(), DatadogApiKey: plant() } });

  const events = account.client(EventBridge);
  await events.putRule({ Name: "nightly", ScheduleExpression: "rate(1 day)" });
  const InputTemplate = `{"routing_key": "${plant()}", "summary": <id>}`;
  planted.push("918273");
  await events.putTargets({
    Rule: "nightly",
    Targets: [
      { Id: "page", Arn: TopicArn, InputTransformer: { InputPathsMap: { id: "$.id" }, InputTemplate } },
      { Id: "call", Arn: TopicArn, Input: JSON.stringify({ colour: plant(), pin: 918273 }) },
    ],
  });
  const States = { Call: { Type: "Pass", Parameters: { colour: plant(), "id.$": "$.id" }, End: true } };
  const definition = JSON.stringify({ StartAt: "Call", States }, null, 3);
  await account.client(SFN).createStateMachine({ name: "flow", roleArn, definition });
  return Variables;
}

async function seedEdge(account: Account) {
  const gateway = account.client(APIGateway);
  const { id: restApiId, rootResourceId: resourceId } = await gateway.createRestApi({ name: "api" });
  const method = { restApiId, resourceId, httpMethod: "GET" };
  await gateway.putMethod({ ...method, authorizationType: "NONE" });
  await gateway.putIntegration({
    ...method,
    type: "HTTP",
    integrationHttpMethod: "GET",
    uri: `https://example.com/?z=${plant()}`,
    requestParameters: { "integration.request.header.x-colour": `'${plant()}'` },
  });
  const { id: deploymentId } = await gateway.createDeployment({ restApiId });
  await gateway.createStage({ restApiId, deploymentId, stageName: "live", variables: { colour: plant() } });

  const Bucket = `site-${account.id}`;
  await account.client(S3).createBucket({ Bucket });
  const Statement = [
    {
      Effect: "Allow",
      Principal: "*",
      Action: "s3:GetObject",
      Resource: `arn:aws:s3:::${Bucket}/*`,
      Condition: { StringEquals: { "aws:Referer": plant() } },
    },
  ];
  await account.client(S3).putBucketPolicy({ Bucket, Policy: JSON.stringify({ Version: "2012-10-17", Statement }) });
  const headers = ["X-Secret-Header", "X-Custom-Header", "Referer"].map((HeaderName) => ({
    HeaderName,
    HeaderValue: plant(),
  }));
  await account.client(CloudFront).createDistribution({
    DistributionConfig: {
      CallerReference: "site",
      Comment: "",
      Enabled: true,
      Origins: items({
        Id: "site",
        DomainName: "origin.example.com",
        CustomHeaders: items(...headers),
        CustomOriginConfig: {
          HTTPPort: 80,
          HTTPSPort: 443,
          OriginProtocolPolicy: "https-only",
          OriginSslProtocols: items("TLSv1.2" as const),
        },
      }),
      DefaultCacheBehavior: {
        TargetOriginId: "site",
        ViewerProtocolPolicy: "https-only",
        CachePolicyId: "658327ea-f89d-4fab-a63d-7e88639e58f6",
      },
    },
  });
}

test("no planted secret reaches what git would track or what is printed, and the plan is clean", async () => {
  const account = await startAccount();
  await seedCompute(account);
  const Variables = await seedServerless(account);
  await seedEdge(account);

  const services = [
    "--types",
    "full",
    "-r",
    "lambda,ecs,ec2_instance,aws_launch_template,ssm,secretsmanager,sns,sqs,aws_cloudwatch_event_rule,aws_cloudwatch_event_target,sfn,aws_api_gateway_rest_api,s3,aws_cloudfront_distribution,aws_lb",
  ];
  const project = await importProject(account, services);
  const plan = await expectCleanImport(project);
  expect(plan.planned("aws_lambda_function", "pay").environment).toEqual([{ variables: Variables }]);
  expect(project.stdout).toMatch(/\d+ values are hidden .*cdktf-reimport secrets/);

  const files = await trackedFiles(project);
  const printed = [{ ...project }, await secretsCommand(project, "--all"), await secretsCommand(project, "--json")];
  printed.push({ ...(await project.reimport(["--json"])) });
  expect(JSON.parse(project.stdout)).toMatchObject({ files: [], changed: [] });
  const visible = new Map([...files, ["output", printed.map(({ stdout, stderr }) => stdout + stderr).join("\n")]]);
  expect(planted.flatMap((value) => holders(visible, value).map((path) => `${value} in ${path}`))).toEqual([]);
  expect(files.has("reimport.json")).toBe(true);

  // The rest still reads.
  expect(project.source()).toContain('LOG_LEVEL: "verbose"');
  expect(project.source()).toMatch(/`postgres:\/\/app:\$\{secret\(`[^`]+`\)\}@db.example.com\/app`/);
  expect(holders(files, tokenLine)).toContainEqual(expect.stringMatching(/^files\/.*metadata.*\.sh$/));
  expect([...files.values()].join()).toMatch(/\nmysql -h "\$\{DB_HOST\}" -u root -p\{\{secret:[^}]+\}\} app\n/);
  expect(project.read("REPORT.md")).toMatch(/will reach Terraform's plans and state/);
  expect(statSync(join(project.dir, "secrets.json")).mode & 0o777).toBe(0o600);

  const snapshot = join(tempFolder(), "account.json");
  const scan = await runCli(["scan", "--out", snapshot, "-r", "ssm,secretsmanager"], { account });
  expect(scan.stderr).toContain("look secret");
  expect(readFileSync(snapshot, "utf8")).not.toContain("never-fetched");

  // A teammate's clone has no secrets file.
  const secrets = project.read("secrets.json");
  rmSync(join(project.dir, "secrets.json"));
  project.invalidate();
  expect(() => project.synth()).toThrow(/is not in .*secrets\.json.*--restore/);
  expect((await secretsCommand(project, "--restore")).code).toBe(0);
  expect(project.read("secrets.json")).toBe(secrets);
  expect(await trackedFiles(project)).toEqual(files);
  rmSync(join(project.dir, "secrets.json"));
  await project.reimport();
  expect(project.read("secrets.json")).toBe(secrets);
  expect(await trackedFiles(project)).toEqual(files);

  await project.reimport(["--secrets", "all"]);
  expect(holders(await trackedFiles(project), "verbose")).toEqual([]);
  await account.close();
});
