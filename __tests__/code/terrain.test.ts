import { readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { EC2 } from "@aws-sdk/client-ec2";
import { SecretsManager } from "@aws-sdk/client-secrets-manager";
import { newestCatalog } from "../../src/catalog/catalog";
import { terrainNodeBin } from "../../tools/rig/terrain";
import { expectCleanImport, importProject, run, startAccount, type Account } from "../rig";
import { TEST_TARGET } from "../rig/env";
import { seed } from "../seeds/every-area";
import { addLaterSettings, seedCompositeKey, seedTargets } from "../seeds/later-settings";
import { filesIn } from "../support/resources";

/** For each type with new arguments, what one of its resources must hold. */
const expected = {
  aws_cloudwatch_log_subscription_filter: { apply_on_transformed_logs: true, emit_system_fields: ["@aws.region"] },
  aws_cloudfront_distribution: {
    cache_tag_config: { header_name: "x-cache-tags" },
    connection_function_association: { id: "cf_admit" },
    viewer_mtls_config: { mode: "required", trust_store_config: { trust_store_id: "ts_clients" } },
  },
  aws_launch_template: {
    cpu_options: { nested_virtualization: "enabled" },
    network_performance_options: { bandwidth_weighting: "vpc-1" },
    secondary_interfaces: [{ network_card_index: 1 }],
  },
  aws_instance: {
    cpu_options: { nested_virtualization: "enabled" },
    secondary_network_interface: [{ network_card_index: 1 }],
  },
  aws_network_interface: { ena_srd_specification: { ena_srd_udp_specification: { ena_srd_udp_enabled: true } } },
  aws_vpc_endpoint: { dns_options: { private_dns_specified_domains: ["shop.example.com"] } },
  aws_eks_node_group: { update_config: { max_unavailable: 1, update_strategy: "MINIMAL" } },
  aws_eks_addon: { namespace_config: { namespace: "platform" } },
  aws_ecs_task_definition: { volume: [{ s3files_volume_configuration: { root_directory: "/media" } }] },
  aws_lambda_permission: { invoked_via_function_url: true },
  aws_dynamodb_table: { name: "carts", global_secondary_index: [{ hash_key: expect.any(String) }] },
};

let account: Account;
beforeAll(async () => {
  account = await startAccount();
});
afterAll(() => account.close());

test("the demo account, with what only the newest provider knows, is written for CDK Terrain and plans clean", async () => {
  await seed(account);
  await seedCompositeKey(account);
  const { Vpcs } = await account.client(EC2).describeVpcs({ Filters: [{ Name: "tag:Name", Values: ["fulfilment"] }] });
  const targets = await seedTargets(account, Vpcs![0]!.VpcId!);
  addLaterSettings(account);
  const Tags = [{ Key: "Rotation", Value: "monthly" }];
  const { ARN } = await account.client(SecretsManager).createSecret({ Name: "tagged", Tags });
  const tag = `${ARN},Rotation`;

  // The long run takes every type.
  const selection = TEST_TARGET ? [] : ["-r", [...Object.keys(expected), "aws_lb_target_group_attachment"].join()];
  const project = await importProject(account, ["--target", "cdktn", ...selection]);
  expect(project.stderr + project.stdout).toContain(" 0 failed");
  await project.reimport(["--id", `aws_secretsmanager_tag=${tag}`]);
  expect(Object.values(filesIn(project.dir)).join("")).not.toMatch(/from "@?cdktf/);
  const plan = await expectCleanImport(project);

  expect(plan.planned("aws_secretsmanager_tag", tag).value).toBe("monthly");
  expect(project.manifest().ledger).toContainEqual(expect.objectContaining({ id: "matches", status: "unsupported" }));
  expect(project.read("report/not-looked-for.md")).toContain("aws_sesv2_tenant");
  expect(Object.values(targets).map((id) => plan.planned("aws_lb_target_group_attachment", id))).toMatchObject([
    { target_id: "10.70.1.30", port: 8080 },
    { target_id: "192.168.0.9", port: 8080, availability_zone: "all" },
  ]);
  const planned = (type: string) =>
    project
      .manifest()
      .resources.filter((resource) => resource.type === type)
      .map(({ importId }) => project.config(type, importId));
  const matches = (config, settings) => {
    try {
      expect(config).toMatchObject(settings);
      return true;
    } catch {
      return false;
    }
  };
  expect(
    Object.entries(expected).filter(([type, settings]) => !planned(type).some((one) => matches(one, settings))),
  ).toEqual([]);

  // The plan above was synthesized on this Node. CDK Terrain asks for 22.
  const synthesized = () =>
    Object.values(project.synth()).map((folder) => readFileSync(join(folder, "cdk.tf.json"), "utf8"));
  const before = synthesized();
  const options = {
    cwd: project.dir,
    env: { ...account.env, PATH: [terrainNodeBin, account.env.PATH].join(delimiter) },
  };
  expect((await run("node", ["--version"], options)).stdout).toMatch(/^v22/);
  expect(await run("node_modules/.bin/tsx", ["main.ts"], options)).toMatchObject({ code: 0 });
  expect(synthesized()).toEqual(before);
  for (const text of before)
    expect(JSON.parse(text).terraform.required_providers.aws.version).toBe(newestCatalog().providerVersion);
});

test("a project for CDKTF is told which provider has a later type", async () => {
  const project = await importProject(account, ["--target", "cdktf", "--id", "aws_secretsmanager_tag=a,b"]);
  expect(project).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("Provider 6.25.0 has no aws_secretsmanager_tag"),
  });
});
