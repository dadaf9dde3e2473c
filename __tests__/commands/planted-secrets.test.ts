import { readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { EC2 } from "@aws-sdk/client-ec2";
import { ECS } from "@aws-sdk/client-ecs";
import { IAM } from "@aws-sdk/client-iam";
import { Lambda } from "@aws-sdk/client-lambda";
import { SecretsManager } from "@aws-sdk/client-secrets-manager";
import { SSM } from "@aws-sdk/client-ssm";
import { zipSync } from "fflate";
import { expectCleanImport, importProject, run, runCli, startAccount, tempFolder } from "../rig";

const planted = (place: string) => `planted-${place}-\${x}-9f2c`;

test("no planted secret reaches what git would track or what is printed, and the plan is clean", async () => {
  const account = await startAccount();
  const script = (place: string) => `#!/bin/sh\nexport DB_PASSWORD=${planted(place)}\nstart\nwait\n`;
  const base64 = (text: string) => Buffer.from(text).toString("base64");
  const trust = {
    Version: "2012-10-17",
    Statement: [{ Effect: "Allow", Action: "sts:AssumeRole", Principal: { Service: "lambda.amazonaws.com" } }],
  };
  const { Role } = await account
    .client(IAM)
    .createRole({ RoleName: "run", AssumeRolePolicyDocument: JSON.stringify(trust) });
  const Variables = {
    API_TOKEN: planted("name"),
    DATABASE: "postgres://app:planted-content@db/app",
    LOG_LEVEL: "verbose",
  };
  const Code = { ZipFile: zipSync({ "index.js": new Uint8Array() }) };
  await account.client(Lambda).createFunction({
    FunctionName: "pay",
    Role: Role!.Arn,
    Runtime: "nodejs22.x",
    Handler: "index.handler",
    Code,
    Environment: { Variables },
  });
  const environment = [{ name: "STRIPE_SECRET", value: planted("container") }];
  await account.client(ECS).registerTaskDefinition({
    family: "web",
    containerDefinitions: [{ name: "web", image: "web", memory: 64, environment }],
  });
  await account.client(EC2).runInstances({
    ImageId: "ami-12c6146b",
    InstanceType: "t3.micro",
    MinCount: 1,
    MaxCount: 1,
    UserData: base64(script("instance")),
  });
  await account
    .client(EC2)
    .createLaunchTemplate({ LaunchTemplateName: "web", LaunchTemplateData: { UserData: base64(script("template")) } });
  await account.client(SSM).putParameter({ Name: "/db/password", Type: "String", Value: planted("parameter") });
  await account.client(SSM).putParameter({ Name: "/db/secure", Type: "SecureString", Value: planted("secure") });
  await account.client(SecretsManager).createSecret({ Name: "db", SecretString: planted("manager") });

  const services = ["-r", "lambda,ecs,ec2_instance,aws_launch_template,ssm,secretsmanager"];
  const project = await importProject(account, services);
  const plan = await expectCleanImport(project);
  expect(plan.planned("aws_lambda_function", "pay").environment).toEqual([{ variables: Variables }]);

  await run("git", ["init", "-q"], { cwd: project.dir });
  const tracked = (await run("git", ["ls-files", "-z", "--others", "--exclude-standard"], { cwd: project.dir })).stdout
    .split("\0")
    .filter(Boolean);
  const visible = [project.stdout, project.stderr, ...tracked.map((path) => project.read(path))].join("\n");
  expect(tracked).toContain("reimport.json");
  expect(visible).toContain("verbose");
  expect(visible).not.toContain("planted");
  expect(visible).not.toContain(base64(script("template")));
  expect(project.read("REPORT.md")).toMatch(/will reach Terraform's plans and state[^]*API_TOKEN/);
  expect(Object.keys(JSON.parse(project.read("secrets.json")))).toHaveLength(6);
  expect(statSync(join(project.dir, "secrets.json")).mode & 0o777).toBe(0o600);

  const snapshot = join(tempFolder(), "account.json");
  expect((await runCli(["scan", "--out", snapshot, ...services], { account })).stderr).toContain("look secret");
  expect(readFileSync(snapshot, "utf8")).not.toMatch(/planted-(secure|manager)/);

  rmSync(join(project.dir, "secrets.json"));
  project.invalidate();
  expect(() => project.synth()).toThrow(/is not in .*secrets\.json.*teammate/);

  await project.reimport(["--secrets", "all"]);
  expect(project.source() + project.read("reimport.json")).not.toContain("verbose");
  await account.close();
});
