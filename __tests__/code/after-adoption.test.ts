import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ECS } from "@aws-sdk/client-ecs";
import { ElastiCache } from "@aws-sdk/client-elasticache";
import { EventBridge } from "@aws-sdk/client-eventbridge";
import { IAM } from "@aws-sdk/client-iam";
import { RDS } from "@aws-sdk/client-rds";
import { Redshift } from "@aws-sdk/client-redshift";
import { adoptedSettings } from "../../generators/tables/after-adoption";
import type { VerifyResult } from "../../src";
import { repoRoot } from "../../tools/rig/provision";
import { expectCleanImport, importProject, runCli, startAccount, type Account } from "../rig";
import type { Project } from "../rig/project";
import { run } from "../rig/run";

let account: Account;
beforeEach(async () => (account = await startAccount()));
afterEach(() => account.close());

const writes = () => account.requests.filter(({ action }) => !/^(Describe|List|Get)/.test(action));

function deleteImports({ dir }: Project) {
  for (const stack of readdirSync(join(dir, "stacks"))) rmSync(join(dir, "stacks", stack, "imports.ts"));
}

async function expectFormatted({ dir }: Project) {
  const { stderr } = await run(join(repoRoot, "node_modules/.bin/prettier"), ["--check", "lib", "stacks"], {
    cwd: dir,
  });
  expect(stderr).toBe("");
}

async function verify({ dir }: Project): Promise<VerifyResult & { code: number }> {
  const { code, stdout, stderr } = await account.provider.use((env) =>
    runCli(["verify", dir, "--json"], { account, env }),
  );
  if (!stdout) throw new Error(stderr);
  return { code, ...JSON.parse(stdout) };
}

test("once adopted, a store is destroyed with a final snapshot, and turning that on writes nothing to AWS", async () => {
  const [rds, caches] = [account.client(RDS), account.client(ElastiCache)];
  const login = { MasterUsername: "shop", MasterUserPassword: "Emulator-only-1" };
  const instance = { Engine: "postgres", DBInstanceClass: "db.t4g.small", AllocatedStorage: 20, ...login };
  await rds.createDBInstance({ DBInstanceIdentifier: "orders", ...instance });
  await rds.createDBInstance({ DBInstanceIdentifier: "source", ...instance });
  await rds.createDBInstanceReadReplica({ DBInstanceIdentifier: "reports", SourceDBInstanceIdentifier: "source" });
  await rds.createDBCluster({ DBClusterIdentifier: "catalog", Engine: "aurora-postgresql", ...login });
  await rds.createDBCluster({ DBClusterIdentifier: "reviews", Engine: "docdb", EngineVersion: "5.0.0", ...login });
  await rds.createDBCluster({ DBClusterIdentifier: "graph", Engine: "neptune" });
  const node = { CacheNodeType: "cache.t4g.small", NumCacheNodes: 1 };
  await caches.createCacheCluster({ CacheClusterId: "pages", Engine: "memcached", ...node });
  await caches.createCacheCluster({ CacheClusterId: "carts", Engine: "redis", ...node });
  await caches.createReplicationGroup({
    ReplicationGroupId: "sessions",
    ReplicationGroupDescription: "Sessions",
    Engine: "redis",
    CacheNodeType: "cache.t4g.small",
    NumCacheClusters: 2,
  });
  await account.client(Redshift).createCluster({
    ClusterIdentifier: "warehouse",
    NodeType: "ra3.xlplus",
    ClusterType: "single-node",
    PreferredMaintenanceWindow: "sun:03:00-sun:03:30",
    ...login,
  });
  const project = await importProject(
    account,
    [
      "aws_db_instance=orders",
      "aws_db_instance=reports",
      "aws_rds_cluster=catalog",
      "aws_docdb_cluster=reviews",
      "aws_neptune_cluster=graph",
      "aws_elasticache_cluster=pages",
      "aws_elasticache_cluster=carts",
      "aws_elasticache_replication_group=sessions",
      "aws_redshift_cluster=warehouse",
    ].flatMap((id) => ["--id", id]),
  );
  await expectCleanImport(project);
  await expectFormatted(project);
  await project.apply();
  deleteImports(project);

  // An import file for a newer resource leaves the others adopted.
  await rds.createDBInstance({ DBInstanceIdentifier: "newer", ...instance });
  await project.reimport(["--id", "aws_db_instance=newer"]);
  expect(project.config("aws_db_instance", "newer").skip_final_snapshot).toBe(true);

  const ResourceName = `arn:aws:rds:us-east-1:${account.id}:cluster:catalog`;
  await rds.addTagsToResource({ ResourceName, Tags: [{ Key: "Team", Value: "search" }] });
  const { code, expected, problems } = await verify(project);
  await rds.removeTagsFromResource({ ResourceName, TagKeys: ["Team"] });
  expect(code).toBe(3);
  expect(problems).toMatchObject([{ address: "aws_rds_cluster.catalog", arguments: [{ path: "tags" }] }]);
  expect(expected.map(({ address }) => address.split(".")[0])).toEqual([
    "aws_db_instance",
    "aws_docdb_cluster",
    "aws_elasticache_cluster",
    "aws_elasticache_replication_group",
    "aws_redshift_cluster",
  ]);

  account.requests.length = 0;
  await project.apply();
  expect(writes()).toEqual([]);

  // Each deletion is refused, which spares the provider's long waits.
  account.intercept((call) => (call.action.startsWith("Delete") ? call.fail("Refused", "Refused", 400) : undefined));
  const [cwd] = Object.values(project.synth());
  writeFileSync(
    join(cwd!, "cdk.tf.json"),
    JSON.stringify({
      ...JSON.parse(readFileSync(join(cwd!, "cdk.tf.json"), "utf8")),
      resource: undefined,
      import: undefined,
    }),
  );
  const { stderr } = await run("terraform", ["apply", "-auto-approve", "-no-color"], { cwd, env: account.env });
  const deletion = (id: string) => writes().find(({ params }) => Object.values(params).includes(id))?.params;
  expect(deletion("catalog")).toMatchObject({
    SkipFinalSnapshot: "false",
    FinalDBSnapshotIdentifier: "catalog-final",
    DeleteAutomatedBackups: "false",
  });
  expect(deletion("orders")).toMatchObject({
    SkipFinalSnapshot: "false",
    FinalDBSnapshotIdentifier: "orders-final",
    DeleteAutomatedBackups: "false",
  });
  expect(deletion("reports")).toMatchObject({ SkipFinalSnapshot: "true" });
  expect(deletion("carts")).toMatchObject({ FinalSnapshotIdentifier: "carts-final" });
  expect(deletion("sessions")).toMatchObject({ FinalSnapshotIdentifier: "sessions-final" });
  expect(deletion("pages")).toEqual(expect.not.objectContaining({ FinalSnapshotIdentifier: expect.anything() }));
  // These three have no snapshot name, so the provider refuses to delete them.
  expect(stderr.match(/is required when/g)).toHaveLength(3);
  for (const id of ["reviews", "graph", "warehouse"]) expect(deletion(id)).toBeUndefined();
}, 400_000);

test("a snapshot's name is legal, and none is asked of what AWS cannot snapshot", () => {
  const nameOf = (id: string) => adoptedSettings("aws_rds_cluster", { id, config: {} })?.final_snapshot_identifier;
  const long = ["a", "b"].map((end) => nameOf(`${"shop-db-".repeat(7)}orders${end}`));
  for (const name of [...long, nameOf("9_Lives--"), nameOf("db-ABC")]) {
    expect(name).toMatch(/^(?=.{1,63}$)[a-z][a-z\d]*(-[a-z\d]+)*$/);
  }
  expect(long[0]).not.toBe(long[1]);
  for (const [type, config] of [
    ["aws_db_instance", { engine: "aurora-mysql" }],
    ["aws_db_instance", { engine: "custom-oracle-ee" }],
    ["aws_elasticache_cluster", { replication_group_id: "sessions" }],
    ["aws_fsx_lustre_file_system", { deployment_type: "SCRATCH_2" }],
  ] as const) {
    expect(adoptedSettings(type, { id: "one", config })).toBeUndefined();
  }
});

test("no apply undoes the deploy of an ECS family", async () => {
  const ecs = account.client(ECS);
  const register = async (family: string, version: number) => {
    const { taskDefinition } = await ecs.registerTaskDefinition({
      family,
      cpu: String(256 * version),
      containerDefinitions: [{ name: "app", image: `shop:${version}`, memory: 128, essential: true }],
      volumes: version > 1 ? [{ name: "scratch" }] : undefined,
      tags: [{ key: "Commit", value: `c${version}` }],
    });
    return taskDefinition!.taskDefinitionArn!;
  };
  const first = { web: await register("web", 1), jobs: await register("jobs", 1), cron: await register("cron", 1) };
  const { cluster } = await ecs.createCluster({ clusterName: "shop" });
  await ecs.createService({ cluster: "shop", serviceName: "web", taskDefinition: first.web, desiredCount: 0 });
  const events = account.client(EventBridge);
  const { Role } = await account.client(IAM).createRole({ RoleName: "cron", AssumeRolePolicyDocument: "{}" });
  await events.putRule({ Name: "nightly", ScheduleExpression: "rate(1 day)" });
  const EcsParameters = { TaskDefinitionArn: first.cron, TaskCount: 1 };
  await events.putTargets({
    Rule: "nightly",
    Targets: [{ Id: "cron", Arn: cluster!.clusterArn, RoleArn: Role!.Arn, EcsParameters }],
  });
  const project = await importProject(account, [
    "--types",
    "full",
    "--resources",
    "ecs,aws_cloudwatch_event_rule,aws_cloudwatch_event_target",
  ]);

  // One deploy comes before the first apply.
  await register("cron", 2);
  await expectCleanImport(project);
  await expectFormatted(project);
  await project.apply();
  deleteImports(project);

  // One comes before Terraform follows the family, and deregisters the revision that the state holds.
  await ecs.updateService({ cluster: "shop", service: "web", taskDefinition: await register("web", 2) });
  await register("jobs", 2);
  await ecs.deregisterTaskDefinition({ taskDefinition: first.jobs });
  expect((await verify(project)).problems).toMatchObject([
    {
      kind: "error",
      address: "aws_ecs_task_definition.jobs_task_definition",
      message: expect.stringContaining("terraform state rm"),
    },
  ]);
  const [cwd] = Object.values(project.synth());
  await run("terraform", ["state", "rm", "aws_ecs_task_definition.jobs_task_definition"], { cwd, env: account.env });
  await project.reimport();
  const families = project.manifest().resources.filter(({ type }) => type === "aws_ecs_task_definition");
  expect(families.map(({ address, importId }) => `${address} ${importId.split("/")[1]}`)).toEqual([
    "cron_task_definition cron:2",
    "jobs_task_definition jobs:2",
    "web_task_definition web:2",
  ]);

  const passing = await verify(project);
  expect(passing).toMatchObject({ code: 0, problems: [] });
  expect(passing.expected.map(({ settings }) => settings)).toEqual(
    Array(2).fill(["skip_destroy = true", "track_latest = true"]),
  );
  account.requests.length = 0;
  await project.apply();
  expect(writes()).toEqual([]);

  // From then on, deploys change no plan.
  await ecs.updateService({ cluster: "shop", service: "web", taskDefinition: await register("web", 3) });
  for (const taskDefinition of ["web:1", "web:2"]) await ecs.deregisterTaskDefinition({ taskDefinition });
  await register("cron", 3);
  expect((await project.plan()).problems).toEqual([]);

  // Code that the provider read may ignore a switch, which would keep it from reaching the state.
  const file = join("stacks", `${account.id}-us-east-1`, "containers.ts");
  const ignoring = '$& lifecycle: { ignoreChanges: ["skip_destroy", "family"] },';
  writeFileSync(join(project.dir, file), project.read(file).replace("family: key,", ignoring));
  const ignored = project.config("aws_ecs_task_definition", first.web.replace(/1$/, "2")).lifecycle.ignore_changes;
  expect(["family", "skip_destroy"].filter((name) => ignored.includes(name))).toEqual(["family"]);
}, 400_000);
