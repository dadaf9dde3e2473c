import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { EC2 } from "@aws-sdk/client-ec2";
import { S3 } from "@aws-sdk/client-s3";
import { expectCleanImport, importProject, runCli, startAccount } from "../rig";

const named = (ResourceType: string, Value: string) =>
  ({ TagSpecifications: [{ ResourceType, Tags: [{ Key: "Name", Value }] }] }) as object;

test("one VPC with state in S3: apply, edit, add in AWS, drift, import again, plan, prune", async () => {
  const account = await startAccount();
  const ec2 = account.client(EC2);
  const Bucket = `state-${account.id}`;
  await account.client(S3).createBucket({ Bucket });
  const VpcId = (await ec2.createVpc({ CidrBlock: "10.0.0.0/16", ...named("vpc", "prod") })).Vpc!.VpcId!;
  await ec2.createVpc({ CidrBlock: "10.1.0.0/16", ...named("vpc", "other") });
  const addSubnet = async (name: string, CidrBlock: string) =>
    (await ec2.createSubnet({ VpcId, CidrBlock, ...named("subnet", name) })).Subnet!.SubnetId!;
  const web = await addSubnet("web", "10.0.1.0/24");
  const GroupId = (await ec2.createSecurityGroup({ VpcId, GroupName: "old", Description: "Old" })).GroupId!;

  const project = await importProject(account, [
    "--vpc",
    VpcId,
    "-r",
    "vpc,subnet,sg",
    "--backend",
    `s3://${Bucket}/live`,
  ]);
  const stack = `${account.id}-us-east-1`;
  expect((await expectCleanImport(project)).imports).toBe(4);
  account.requests.length = 0;
  await project.apply();
  expect(JSON.stringify(account.requests)).toContain(`${stack}.tfstate.tflock`);
  expect((await account.client(S3).listObjectsV2({ Bucket })).Contents).toMatchObject([
    { Key: `live/${stack}.tfstate` },
  ]);
  rmSync(join(project.dir, "stacks", stack, "imports.ts"));
  expect(await runCli(["drift", project.dir], { account })).toMatchObject({ code: 0, stdout: "No drift.\n" });

  const network = join(project.dir, "stacks", stack, "network.ts");
  const edited = `// The production network.\n${readFileSync(network, "utf8")}`;
  writeFileSync(network, edited);
  const jobs = await addSubnet("jobs", "10.0.2.0/24");
  await ec2.createTags({ Resources: [GroupId], Tags: [{ Key: "Team", Value: "platform" }] });
  const drift = await runCli(["drift", project.dir, "--json"], { account });
  expect(drift.code).toBe(3);
  expect(JSON.parse(drift.stdout)).toMatchObject({
    new: [{ id: jobs }],
    changed: [{ id: GroupId, arguments: [{ path: "tags" }] }],
    gone: [],
  });

  // A denial removes nothing, even with --prune.
  const allow = account.deny("ec2:DescribeSubnets");
  expect((await project.reimport(["--prune"])).code).toBe(3);
  expect(project.stdout).toContain("ec2:DescribeSubnets");
  expect(project.address("aws_subnet", web)).toBe("aws_subnet.web");
  allow();

  await ec2.deleteSecurityGroup({ GroupId });
  expect((await project.reimport()).code).toBe(3);
  expect(project.stdout).toMatch(/Gone from AWS.*\n.*aws_security_group\.old/);
  expect((await project.reimport(["--prune"])).code).toBe(0);
  expect(readFileSync(network, "utf8")).toMatch(/^\/\/ The production network[^]*"jobs"/);
  expect(project.source()).not.toContain("new SecurityGroup");
  expect((await project.typecheck()).output).toBe("");
  const plan = await project.plan();
  expect(plan).toMatchObject({ imports: 1, add: 0, change: 0, destroy: 0 });
  expect(plan.problems).toEqual([
    expect.stringMatching(/group\.old: forget$/),
    expect.stringMatching(/rule\.old.*: forget$/),
  ]);
  expect(plan.planned("aws_subnet", jobs)).toMatchObject({ vpc_id: VpcId, cidr_block: "10.0.2.0/24" });
  // The project has no rule left, so this run no longer lists the other VPCs' rules.
  await project.reimport();
  expect((await project.reimport()).stdout).toContain("No file changed.");
  await account.close();
});
