import { existsSync } from "node:fs";
import { join } from "node:path";
import { AutoScaling } from "@aws-sdk/client-auto-scaling";
import { ECS } from "@aws-sdk/client-ecs";
import { IAM } from "@aws-sdk/client-iam";
import { Lambda } from "@aws-sdk/client-lambda";
import { SSM } from "@aws-sdk/client-ssm";
import { zipSync } from "fflate";
import { run, runCli, type Account, type Project } from "../rig";

export const base64 = (text: string | Buffer) => Buffer.from(text).toString("base64");

export async function createFunction(account: Account, FunctionName: string, Variables: object, Description?: string) {
  const trust = {
    Version: "2012-10-17",
    Statement: [{ Effect: "Allow", Action: "sts:AssumeRole", Principal: { Service: "lambda.amazonaws.com" } }],
  };
  const { Role } = await account
    .client(IAM)
    .createRole({ RoleName: `${FunctionName}-role`, AssumeRolePolicyDocument: JSON.stringify(trust) });
  await account.client(Lambda).createFunction({
    FunctionName,
    Description,
    Role: Role!.Arn,
    Runtime: "nodejs22.x",
    Handler: "index.handler",
    Code: { ZipFile: zipSync({ "index.js": new Uint8Array() }) },
    Environment: { Variables: { ...Variables } },
  });
  return Role!.Arn!;
}

export const git = (project: Project, ...args: string[]) => run("git", args, { cwd: project.dir });

export const secretsCommand = (project: Project, ...args: string[]) =>
  runCli(["secrets", project.dir, ...args], { account: project.account });

/** The text of each file that `git add .` would take, by its path. */
export async function trackedFiles(project: Project) {
  await git(project, "init", "-q");
  const { stdout } = await git(project, "ls-files", "-z", "--cached", "--others", "--exclude-standard");
  const paths = stdout.split("\0").filter((path) => path && path !== "node_modules");
  return new Map(paths.filter((path) => existsSync(join(project.dir, path))).map((path) => [path, project.read(path)]));
}

/** The paths of the files that hold a value, as it is or within base64. */
export function holders(files: Map<string, string>, value: string) {
  const decoded = (text: string) =>
    text.replace(/[A-Za-z\d+/]{16,}/g, (word) => Buffer.from(word, "base64").toString());
  return [...files].filter(([, text]) => text.includes(value) || decoded(text).includes(value)).map(([path]) => path);
}

/** The account from which the first release wrote fixtures/released-secrets. */
export async function seedReleasedSecrets(account: Account) {
  await createFunction(account, "pay", { DB_PW: "marzipan", API_TOKEN: "quince-77", LOG_LEVEL: "debug" });
  await account.client(SSM).putParameter({ Name: "/pay/partner", Type: "String", Value: "gooseberry" });
  const container = (name: string, value: string) => ({
    name,
    image: "web",
    memory: 64,
    environment: [{ name: "LINK", value }],
  });
  await account.client(ECS).registerTaskDefinition({
    family: "web",
    containerDefinitions: [container("app", "tamarind"), container("worker", "postgres://app:rambutan@db/app")],
  });
  await account.client(AutoScaling).createLaunchConfiguration({
    LaunchConfigurationName: "web",
    ImageId: "ami-12c6146b",
    InstanceType: "t3.micro",
    UserData: base64("#!/bin/sh\nyum install -y nginx\nDB_PASS=persimmon\nsystemctl start nginx\n"),
  });
}
