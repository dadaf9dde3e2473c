import { gzipSync } from "node:zlib";
import { defaultCatalog } from "../../src/catalog/catalog";
import { block, fromPlain, type Value } from "../../src/model/value";
import { forEachString } from "../../src/model/walk";
import { judge, knownNames, type Rules } from "../../src/shape/secrets";
import { nameMatcher } from "../../src/shape/secrets/entry-names";
import { json } from "../support/resources";

/** Each string of a config, with «» around what is hidden. */
function marked(type: string, fields: Record<string, Value>, rules: Rules = {}) {
  const texts: string[] = [];
  forEachString(block(fields), (text, at) => {
    const { parts, base64 } = judge({ type, catalog: defaultCatalog }, text, at, rules);
    const joined = parts.map((part) => (typeof part === "string" ? part : part.hidden)).join("");
    expect(base64 ? Buffer.from(joined).toString("base64") : joined).toBe(text);
    texts.push(parts.map((part) => (typeof part === "string" ? part : `«${part.hidden}»`)).join(""));
  });
  return texts;
}

const plain = (text: string) => text.replace(/[«»]/g, "");
const known = knownNames(["shop-ledger"]);
const variable = (name: string, value: string, rules: Rules = { known }) =>
  marked("aws_lambda_function", { environment: block({ variables: fromPlain({ [name]: value }) }) }, rules)[0];
const script = (text: string) => marked("aws_instance", { user_data: text })[0];

// Joined at run time, so that secret scanners do not flag this file.
const accessKey = ["AKIA", "IOSFODNN7EXAMPLE"].join("");

test.each([
  ["DB_PW", "«admin»"],
  ["PASSWORD", "«$ECRET»"],
  ["DBPASS", "«test»"],
  ["KEY", "«main»"],
  ["DOOR_PIN", "«4821»"],
  ["stripeApiKey", "«x»"],
  ["COLOUR", "«kumquat»"],
  ["name", "«zq»"],
  ["CODE", "«48213907»"],
  ["MODE", "«admin123»"],
  ["WORDS", "«correct horse battery staple»"],
  ["WHO", `«${accessKey}»`],
  ["SHELLISH", "«$uperS3cret»"],
  ["DATABASE_URL", "postgres://app:«a$b/c»@db.example.com:5432/app"],
  ["GO", "«app:kumquat@tcp(db)/app»"],
  ["ODBC", "Server=db;Database=app;Pwd=«test»;"],
  ["HOOK", "https://hooks.example.com/v1/«kumquat»?format=json&z=«plum»"],
  ["HOOK", "https://«eo1x9k».example.net/"],
  ["JAVA_OPTS", "-Xmx512m -Ddb.password=«test» -Dflavour=«kumquat»"],
  ["CONFIG", '{ "level": "info", "z": "«kumquat»", "pin": «1234» }'],
  ["LOG_LEVEL", "debug"],
  ["NODE_ENV", "production"],
  ["PORT", "8080"],
  ["TIMEOUT_MS", "120500"],
  ["REGION", "eu-west-1"],
  ["TZ", "Europe/Paris"],
  ["TABLE", "shop-ledger"],
  ["SERVICE", "ledger-worker"],
  ["API", "https://api.example.com/v2/orders"],
  ["DATA_DIR", "/var/lib/widgets"],
  ["API_TOKEN", "arn:aws:ssm:us-east-1:111122223333:parameter/token"],
  ["TOKEN_TTL", "3600"],
  ["AUTH_ENABLED", "true"],
  ["PARTITION_KEY", "customerId"],
])("the variable %s reads %s", (name, expected) => {
  expect(variable(name, plain(expected))).toBe(expected);
  expect(variable(name, plain(expected), { mode: "all" })).toBe(`«${plain(expected)}»`);
});

test.each([
  "export DB_PASS=«admin»",
  "SECRET_KEY_BASE='«a b$c»'",
  "FLAVOUR=«kumquat»",
  "FLAVOUR='«p$ss;wd»'",
  'echo "root:«admin»" | chpasswd',
  "mysql -h db -u root -p«admin» app",
  "docker login -u deploy -p «test» registry.example.com",
  "curl -u admin:«admin» https://example.com/health",
  "net user admin «Welcome» /add",
  "./install.sh «kumquat»",
  "echo «kumquat» > /etc/app/value",
  "«kumquat»",
  "unzip -P «kumquat» site.zip",
  "# use «kumquat» for the first run",
  "    root:«admin»",
  "# the login is «kumquat»",
  "  password: «test»",
  "mysql -e \"CREATE USER app IDENTIFIED BY '«test»'\"",
  "VALUE=«${VALUE:-kumquat}»",
])("a script's line reads %s", (expected) => {
  expect(script(`#!/bin/sh\n${plain(expected)}\nexit 0\n`)).toBe(`#!/bin/sh\n${expected}\nexit 0\n`);
});

test.each([
  `#!/bin/bash
set -euxo pipefail
# Install and start the web server
yum update -y && yum install -y httpd amazon-cloudwatch-agent
systemctl enable --now httpd
TOKEN=\`curl -X PUT "http://169.254.169.254/latest/api/token" -H "X-aws-ec2-metadata-token-ttl-seconds: 21600"\`
TOKEN=$(curl -s -X PUT "http://169.254.169.254/latest/api/token" -H "X-aws-ec2-metadata-token-ttl-seconds: 21600")
ID=$(curl -H "X-aws-ec2-metadata-token: $TOKEN" http://169.254.169.254/latest/meta-data/instance-id)
DB_PASSWORD="$(aws secretsmanager get-secret-value --secret-id prod/db --query SecretString --output text)"
echo "<h1>Hello from $(hostname -f)</h1>" > /var/www/html/index.html
echo ECS_CLUSTER=production >> /etc/ecs/ecs.config
if [ ! -d /data ]; then mkdir -p /data; fi
exec > >(tee /var/log/user-data.log) 2>&1
for i in 1 2 3; do sleep 5; done
usermod -a -G docker ec2-user
docker run -d --restart always -p 80:80 nginx:1.25
/opt/aws/bin/cfn-signal -e $? --stack web --resource Group --region us-east-1
`,
  `#cloud-config
package_update: true
packages:
  - htop
  - fail2ban
write_files:
  - path: /etc/app.conf
    permissions: "0644"
    content: |
      port = 8080
runcmd:
  - [systemctl, start, nginx]
  - systemctl restart fail2ban
`,
  "<powershell>\r\nInstall-WindowsFeature -Name Web-Server -IncludeManagementTools\r\n</powershell>\r\n",
])("ordinary script %# stays whole", (text) => {
  expect(script(text)).toBe(text);
});

test("user data is judged as the instance would read it", () => {
  const text = "#!/bin/sh\nFLAVOUR=kumquat\n";
  expect(script(Buffer.from(text).toString("base64"))).toBe("#!/bin/sh\nFLAVOUR=«kumquat»\n");
  const packed = gzipSync(text).toString("base64");
  expect(script(packed)).toBe(`«${packed}»`);
});

test.each<[string, Record<string, Value>]>([
  ["aws_codebuild_project", { environment: block({ environment_variable: [block({ name: "A", value: "kumquat" })] }) }],
  [
    "aws_codebuild_project",
    { source: block({ buildspec: "phases:\n  build:\n    commands:\n      - ./run kumquat\n" }) },
  ],
  ["aws_route53_health_check", { resource_path: "/health?z=kumquat" }],
  ["aws_glue_job", { default_arguments: fromPlain({ "--a": "kumquat" }) }],
  ["aws_batch_job_definition", { container_properties: '{"command": ["run", "kumquat"]}' }],
  ["aws_amplify_app", { environment_variables: fromPlain({ A: "kumquat" }) }],
  ["aws_elastic_beanstalk_environment", { setting: [block({ name: "A", value: "kumquat" })] }],
  ["aws_sagemaker_model", { primary_container: block({ environment: fromPlain({ A: "kumquat" }) }) }],
  ["aws_mwaa_environment", { airflow_configuration_options: fromPlain({ "a.b": "kumquat" }) }],
  ["aws_wafv2_web_acl", { rule_json: json([{ Statement: { ByteMatchStatement: { SearchString: "kumquat" } } }]) }],
  ["aws_sfn_state_machine", { definition: json({ States: { Call: { Parameters: { A: "kumquat" } } } }) }],
  ["aws_api_gateway_stage", { variables: fromPlain({ a: "kumquat" }) }],
  ["aws_scheduler_schedule", { target: block({ input: json({ a: ["kumquat"] }) }) }],
  ["aws_cloudformation_stack", { parameters: fromPlain({ A: "kumquat" }) }],
  ["aws_cloudfront_function", { code: "if (request.headers.a.value !== 'kumquat') return deny;" }],
  ["aws_ssm_document", { content: json({ mainSteps: [{ inputs: { runCommand: ["./run kumquat"] } }] }) }],
  [
    "aws_apprunner_service",
    {
      source_configuration: block({
        image_repository: block({
          image_configuration: block({ runtime_environment_variables: fromPlain({ A: "kumquat" }) }),
        }),
      }),
    },
  ],
])("%s has carriers", (type, fields) => {
  expect(marked(type, fields).join(" ").match(/«.*»/g)).toEqual(["«kumquat»"]);
});

test.each(["The password is «kumquat»", "The password is rotated daily", "Secret: used by the app"])(
  "a description reads %s",
  (expected) => expect(marked("aws_iam_role", { description: plain(expected) })).toEqual([expected]),
);

test("policies, references to secrets and ordinary tags are left alone", () => {
  const policy = json({
    Statement: [
      { Action: "secretsmanager:GetSecretValue", Condition: { StringLike: { "secretsmanager:SecretId": "shop/*" } } },
    ],
  });
  const tags = fromPlain({ SecretOwner: "payments", Auth: "cognito", Team: "kumquat" });
  const container_definitions = json([{ name: "auth", secrets: [{ name: "TOKEN", valueFrom: "/shop/token" }] }]);
  expect(marked("aws_sqs_queue", { policy, tags }).join()).not.toContain("«");
  expect(marked("aws_ecs_task_definition", { container_definitions }).join()).not.toContain("«");
});

test("a wildcard matches whole names, and other characters stand for themselves", () => {
  const names = ["s/a/DB", "s/a/DB#2", "s/b/DB", "s/a/x.(y)"];
  expect(names.filter(nameMatcher(["*/DB"]))).toEqual(["s/a/DB", "s/b/DB"]);
  expect(names.filter(nameMatcher(["s/a/D?*"]))).toEqual(["s/a/DB", "s/a/DB#2"]);
  expect(names.filter(nameMatcher(["s/a/x.(y)", "a/DB"]))).toEqual(["s/a/x.(y)"]);
});
