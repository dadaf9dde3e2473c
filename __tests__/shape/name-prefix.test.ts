import { strToU8, zipSync } from "fflate";
import { Lambda } from "@aws-sdk/client-lambda";
import { EC2 } from "@aws-sdk/client-ec2";
import { prefixableNames } from "../../generators/layout/name-prefixes";
import { expectCleanImport, importProject, runCli, startAccount, tempFolder } from "../rig";
import { plant, type Seed } from "../rig/seeds";
import { policyOf, trusting } from "../seeds/identity";
import { startVpc } from "../seeds/network";
import { filesIn, queue, write } from "../support/resources";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const suffix = "2026010112000012340000000a";
const name = `web-${suffix}`;

test("a name that Terraform made up is written as its prefix, for every type that can take one", async () => {
  const account = await startAccount();
  const vpc = await startVpc(account.client(EC2), "main", "10.0.0.0/16");
  const subnets = [await vpc.subnet("a", "10.0.0.0/24"), await vpc.subnet("b", "10.0.1.0/24", "b")];
  const role = `arn:aws:iam::${account.id}:role/${name}`;
  const PolicyDocument = policyOf({ Effect: "Allow", Action: "s3:ListAllMyBuckets", Resource: "*" });
  const login = { MasterUsername: "shop", ManageMasterUserPassword: true, DBSubnetGroupName: name };
  const calls: Record<string, Seed["input"]> = {
    "iam CreateRole": { RoleName: name, AssumeRolePolicyDocument: trusting("lambda.amazonaws.com") },
    "iam PutRolePolicy": { RoleName: name, PolicyName: name, PolicyDocument },
    "iam CreateUser": { UserName: "ci" },
    "iam PutUserPolicy": { UserName: "ci", PolicyName: name, PolicyDocument },
    "iam CreateGroup": { GroupName: "staff" },
    "iam PutGroupPolicy": { GroupName: "staff", PolicyName: name, PolicyDocument },
    "iam CreatePolicy": { PolicyName: name, PolicyDocument },
    "iam CreateInstanceProfile": { InstanceProfileName: name },
    "ec2 CreateSecurityGroup": { GroupName: name, Description: "Web", VpcId: vpc.id },
    "ec2 CreateKeyPair": { KeyName: name },
    "ec2 CreateLaunchTemplate": {
      LaunchTemplateName: name,
      LaunchTemplateData: { ImageId: "ami-12c6146b", InstanceType: "t3.micro" },
    },
    "autoscaling CreateLaunchConfiguration": {
      LaunchConfigurationName: name,
      ImageId: "ami-12c6146b",
      InstanceType: "t3.micro",
    },
    "autoscaling CreateAutoScalingGroup": {
      ...{ AutoScalingGroupName: name, LaunchConfigurationName: name, MinSize: 0, MaxSize: 1 },
      VPCZoneIdentifier: subnets.join(),
    },
    "elbv2 CreateLoadBalancer": { Name: name, Subnets: subnets },
    "elbv2 CreateTargetGroup": { Name: name, VpcId: vpc.id, Protocol: "HTTP", Port: 80 },
    "elb CreateLoadBalancer": {
      LoadBalancerName: `old-${suffix}`,
      Subnets: subnets,
      Listeners: [{ Protocol: "HTTP", LoadBalancerPort: 80, InstanceProtocol: "HTTP", InstancePort: 80 }],
    },
    "rds CreateDBSubnetGroup": { DBSubnetGroupName: name, DBSubnetGroupDescription: "Web", SubnetIds: subnets },
    "rds CreateDBParameterGroup": {
      DBParameterGroupName: name,
      DBParameterGroupFamily: "mysql8.0",
      Description: "Web",
    },
    "rds CreateDBClusterParameterGroup": {
      ...{ DBClusterParameterGroupName: name, DBParameterGroupFamily: "aurora-postgresql16", Description: "Web" },
    },
    "rds CreateOptionGroup": {
      ...{ OptionGroupName: name, EngineName: "mysql", MajorEngineVersion: "8.0", OptionGroupDescription: "Web" },
    },
    "rds CreateDBCluster": { DBClusterIdentifier: name, Engine: "aurora-postgresql", EngineVersion: "16.4", ...login },
    "rds CreateDBInstance": {
      ...{ DBInstanceIdentifier: name, Engine: "mysql", EngineVersion: "8.0.39", DBInstanceClass: "db.t4g.micro" },
      ...{ AllocatedStorage: 20, DBParameterGroupName: name, ...login },
    },
    "eks CreateCluster": { name: "web", roleArn: role, version: "1.33", resourcesVpcConfig: { subnetIds: subnets } },
    "eks CreateNodegroup": { clusterName: "web", nodegroupName: name, nodeRole: role, subnets, version: "1.33" },
    "s3 CreateBucket": { Bucket: `web-${account.id}-${suffix}` },
    "sqs CreateQueue": { QueueName: name },
    "sns CreateTopic": { Name: `terraform-${suffix}` },
    "logs CreateLogGroup": { logGroupName: `/shop/${name}` },
    "events PutRule": { Name: name, ScheduleExpression: "rate(1 hour)" },
    "secretsmanager CreateSecret": { Name: name },
    "stepfunctions CreateStateMachine": {
      name,
      roleArn: role,
      definition: JSON.stringify({ StartAt: "Done", States: { Done: { Type: "Succeed" } } }),
    },
  };
  const member = { DBClusterIdentifier: name, Engine: "aurora-postgresql", DBInstanceClass: "db.t4g.medium" };
  const seeds: Seed[] = [
    ...Object.entries(calls).map(([call, input]) => ({ call, input })),
    { call: "rds CreateDBInstance", input: { DBInstanceIdentifier: `reader-${suffix}`, ...member } },
    { call: "kms CreateKey", input: {}, as: "key" },
    ...[name, suffix].map((one) => ({
      call: "kms CreateAlias",
      input: { AliasName: `alias/${one}`, TargetKeyId: "{{key.KeyMetadata.KeyId}}" },
    })),
  ];
  expect((await plant(account, [{ seeds }])).flatMap(({ error }) => error ?? [])).toEqual([]);
  const lambda = account.client(Lambda);
  const Code = { ZipFile: zipSync({ "index.mjs": strToU8("") }) };
  await lambda.createFunction({ FunctionName: "web", Role: role, Runtime: "nodejs22.x", Handler: "index.run", Code });
  const invoke = { Action: "lambda:InvokeFunction", Principal: "sns.amazonaws.com" };
  await lambda.addPermission({ FunctionName: "web", StatementId: name, ...invoke });

  const types = [...Object.keys(prefixableNames), "aws_iam_user", "aws_iam_group", "aws_kms_key"];
  const project = await importProject(account, ["-r", [...types, "aws_eks_cluster", "aws_lambda_function"].join()]);
  const plan = await expectCleanImport(project);
  const { resources } = project.manifest();
  for (const [type, argument] of Object.entries(prefixableNames)) {
    const { importId } = resources.find((one) => one.type === type && "isNamedByPrefix" in one)!;
    const config = project.config(type, importId);
    expect([type, config[argument]]).toEqual([type, undefined]);
    expect(plan.planned(type, importId)[argument]).toBe(config[`${argument}_prefix`] + suffix);
  }
  expect(project.config("aws_kms_alias", `alias/${suffix}`).name).toBe(`alias/${suffix}`);
  expect(project.config("aws_iam_role_policy", `${name}:${name}`).role).toMatch(/^\$\{aws_iam_role\./);
  expect(plan.planned("aws_iam_role_policy", `${name}:${name}`).role).toBe(name);
  expect(await runCli(["drift", project.dir], { account })).toMatchObject({ code: 0, stdout: "No drift.\n" });
  await account.close();
});

test("a project that has the whole name keeps it", async () => {
  const directory = tempFolder();
  await write(directory, [queue(name)]);
  const manifest = join(directory, "reimport.json");
  writeFileSync(manifest, readFileSync(manifest, "utf8").replace(/"isNamedByPrefix":true,/, ""));
  await write(directory, [queue(name)]);
  const code = Object.entries(filesIn(directory)).flatMap(([path, text]) => (path.startsWith("stacks/") ? text : []));
  expect(code.join()).toContain(`name: "${name}"`);
});
