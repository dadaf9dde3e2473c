import { APIGateway } from "@aws-sdk/client-api-gateway";
import { ApiGatewayV2 } from "@aws-sdk/client-apigatewayv2";
import { AutoScaling } from "@aws-sdk/client-auto-scaling";
import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { EC2 } from "@aws-sdk/client-ec2";
import { ECS } from "@aws-sdk/client-ecs";
import { EventBridge } from "@aws-sdk/client-eventbridge";
import { RDS } from "@aws-sdk/client-rds";
import { Route53 } from "@aws-sdk/client-route-53";
import { SSM } from "@aws-sdk/client-ssm";
import {
  type Account,
  child,
  edit,
  expectCleanImport,
  importProject,
  list,
  type Plan,
  type Project,
  startAccount,
  type Tree,
} from "../rig";
import { register, seed as seedContainers } from "../seeds/containers";
import { attributes, keySchema, seed as seedData } from "../seeds/data";
import { seed as seedServerless } from "../seeds/serverless";

let account: Account;
let project: Project;
let later: Plan;
let containers: Awaited<ReturnType<typeof seedContainers>>;
let serverless: Awaited<ReturnType<typeof seedServerless>>;
let ids: Awaited<ReturnType<typeof seedMore>>;
let released: Awaited<ReturnType<typeof deploy>>;

const types = `aws_db_instance aws_db_option_group aws_rds_cluster aws_rds_cluster_instance aws_dynamodb_table
  aws_elasticache_cluster aws_elasticache_replication_group aws_ecs_service aws_eks_cluster aws_eks_node_group
  aws_eks_addon aws_lambda_function aws_lambda_alias aws_api_gateway_stage aws_api_gateway_deployment
  aws_apigatewayv2_stage aws_launch_template aws_autoscaling_group aws_cloudwatch_event_target aws_route53_zone
  aws_ssm_parameter`.split(/\s+/);

const NEW_IMAGE = "ami-03cf127a";
const warm = (ReadUnitsPerSecond: number, WriteUnitsPerSecond: number) => ({ ReadUnitsPerSecond, WriteUnitsPerSecond });
const index = (key: string) => ({
  IndexName: `by-${key}`,
  KeySchema: keySchema(key),
  Projection: { ProjectionType: "ALL" as const },
});
const nightly = (TaskDefinitionArn: string) => ({
  Rule: "nightly",
  Targets: [
    {
      Id: "invoices",
      Arn: `arn:aws:ecs:us-east-1:${account.id}:cluster/shop-apps`,
      RoleArn: containers.taskRole,
      EcsParameters: { TaskDefinitionArn, TaskCount: 1 },
    },
  ],
});

async function seedMore() {
  const dynamodb = account.client(DynamoDB);
  const table = { BillingMode: "PAY_PER_REQUEST" as const, KeySchema: keySchema("id") };
  const indexed = { ...table, AttributeDefinitions: attributes("id", "page") };
  const StreamSpecification = { StreamEnabled: true, StreamViewType: "NEW_AND_OLD_IMAGES" } as const;
  await dynamodb.createTable({
    ...table,
    TableName: "plain",
    AttributeDefinitions: attributes("id"),
    StreamSpecification,
  });
  const WarmThroughput = warm(30000, 4000);
  await dynamodb.createTable({
    ...indexed,
    TableName: "busy",
    WarmThroughput,
    GlobalSecondaryIndexes: [{ ...index("page"), WarmThroughput }],
  });
  const ProvisionedThroughput = { ReadCapacityUnits: 5, WriteCapacityUnits: 5 };
  await dynamodb.createTable({
    ...indexed,
    TableName: "lopsided",
    BillingMode: "PROVISIONED",
    ProvisionedThroughput,
    GlobalSecondaryIndexes: [{ ...index("page"), ProvisionedThroughput, WarmThroughput: warm(15000, 1000) }],
  });

  const rds = account.client(RDS);
  await rds.createGlobalCluster({ GlobalClusterIdentifier: "accounts-global", Engine: "aurora-mysql" });
  await rds.createDBCluster({
    ...{ MasterUsername: "shop", MasterUserPassword: "emulator-only", DBSubnetGroupName: "databases" },
    ...{ DBClusterIdentifier: "accounts", Engine: "aurora-mysql", GlobalClusterIdentifier: "accounts-global" },
  });

  const { LaunchTemplate } = await account.client(EC2).createLaunchTemplate({
    LaunchTemplateName: "web",
    VersionDescription: "Release 1",
    LaunchTemplateData: { ImageId: "ami-12c6146b", InstanceType: "m6i.large" },
  });
  const templateId = LaunchTemplate!.LaunchTemplateId!;
  await account.client(AutoScaling).createAutoScalingGroup({
    ...{ AutoScalingGroupName: "web", MinSize: 0, MaxSize: 2, VPCZoneIdentifier: containers.place.subnets.join() },
    LaunchTemplate: { LaunchTemplateId: templateId, Version: "1" },
    TargetGroupARNs: [containers.targetGroupArn],
  });

  await account.client(EventBridge).putRule({ Name: "nightly", ScheduleExpression: "rate(1 day)" });
  await account.client(EventBridge).putTargets(nightly(containers.invoices));
  await account.client(ApiGatewayV2).createStage({ ApiId: serverless.http.id, StageName: "beta" });
  await account.client(SSM).putParameter({ Name: "/shop/colour", Type: "String", Value: "blue" });
  const { HostedZone } = await account.client(Route53).createHostedZone({
    ...{ Name: "shop.internal", CallerReference: "internal", HostedZoneConfig: { PrivateZone: true, Comment: "Ours" } },
    VPC: { VPCId: containers.place.vpc, VPCRegion: "us-east-1" },
  });
  return { templateId, zoneId: HostedZone!.Id!.split("/").at(-1)! };
}

/** What pipelines and people do through calls that moto has. */
async function deploy() {
  const containerDefinitions = [{ name: "worker", image: "shop/invoices:2.1", cpu: 256, memory: 512 }];
  const taskDefinition = await register(account, { family: "invoices", containerDefinitions });
  await account
    .client(ECS)
    .updateService({ cluster: "shop-apps", service: "invoices", taskDefinition, desiredCount: 7 });
  await account.client(EventBridge).putTargets(nightly(taskDefinition));

  const restApiId = serverless.rest.id;
  const { id: deploymentId } = await account.client(APIGateway).createDeployment({ restApiId });
  const patchOperations = [{ op: "replace" as const, path: "/deploymentId", value: deploymentId }];
  await account.client(APIGateway).updateStage({ restApiId, stageName: "prod", patchOperations });

  const ec2 = account.client(EC2);
  await ec2.createLaunchTemplateVersion({
    LaunchTemplateId: ids.templateId,
    VersionDescription: "Release 2",
    LaunchTemplateData: { ImageId: NEW_IMAGE, InstanceType: "m6i.large" },
  });
  const { Vpc } = await ec2.createVpc({ CidrBlock: "10.99.0.0/16" });
  const VPC = { VPCId: Vpc!.VpcId, VPCRegion: "us-east-1" as const };
  await account.client(Route53).associateVPCWithHostedZone({ HostedZoneId: ids.zoneId, VPC });

  const ReplicaUpdates = [{ Create: { RegionName: "eu-west-1" } }];
  await account.client(DynamoDB).updateTable({ TableName: "plain", ReplicaUpdates });
  await account.client(SSM).putParameter({ Name: "/shop/colour", Type: "String", Value: "green", Overwrite: true });
  return { taskDefinition, deploymentId };
}

/** The other moves, as they show in AWS's replies. */
const moves: Record<string, (body: Tree) => void> = {
  DescribeDBInstances(body) {
    for (const db of list(body, "DBInstances", "DBInstance")) {
      if (db.EngineVersion === "16.4") db.EngineVersion = "16.8";
      if (db.DBInstanceIdentifier === "orders-db") db.AllocatedStorage = "150";
    }
  },
  DescribeDBClusters(body) {
    for (const cluster of list(body, "DBClusters", "DBCluster")) {
      if (cluster.DBClusterIdentifier === "catalog") cluster.EngineVersion = "16.8";
      else cluster.ReplicationSourceIdentifier = `arn:aws:rds:eu-west-1:${account.id}:cluster:accounts`;
    }
  },
  DescribeCacheClusters(body) {
    const next: Tree = { "7.1.0": "7.2.0", "7.1": "7.2.0", "1.6.22": "1.6.26" };
    for (const cluster of list(body, "CacheClusters", "CacheCluster")) {
      cluster.EngineVersion = next[cluster.EngineVersion] ?? cluster.EngineVersion;
    }
  },
  DescribeTable({ Table }) {
    if (Table.TableName === "plain") {
      list(Table, "GlobalSecondaryIndexes").push({ ...index("page"), IndexStatus: "ACTIVE" });
      list(Table, "AttributeDefinitions").push(...attributes("page"));
    }
    for (const part of [Table, ...list(Table, "GlobalSecondaryIndexes")]) part.WarmThroughput = warm(50000, 9000);
  },
  DescribeCluster: ({ cluster }) => Object.assign(cluster, { version: "1.34" }),
  DescribeNodegroup: ({ nodegroup }) =>
    Object.assign(nodegroup, { version: "1.34", releaseVersion: "1.34.1-20251217" }),
  DescribeAddon: (body) => (body.addon = { ...body.addon, addonVersion: "v1.99.0-eksbuild.1" }),
  GetFunction({ Code, Configuration }) {
    if (Code.ImageUri) Code.ImageUri = Code.ImageUri.replace(":1.4.2", ":1.5.0");
    for (const layer of list(Configuration, "Layers")) layer.Arn = layer.Arn.replace(/:1$/, ":2");
  },
  GetAlias: (alias) =>
    Object.assign(alias, { FunctionVersion: "2", RoutingConfig: { AdditionalVersionWeights: { 3: 0.1 } } }),
  GetStage(stage) {
    if (stage.stageName === "beta") stage.deploymentId = "next42";
    if (stage.stageName === "prod") stage.canarySettings = { deploymentId: "canary", percentTraffic: 10 };
  },
  DescribeAutoScalingGroups(body) {
    for (const group of list(body, "AutoScalingGroups", "member")) {
      if (group.AutoScalingGroupName !== "web") continue;
      child(group, "LaunchTemplate").Version = "2";
      child(group, "TargetGroupARNs").member = [containers.targetGroupArn, `${containers.targetGroupArn}0`];
    }
  },
};

beforeAll(async () => {
  account = await startAccount();
  await seedData(account);
  containers = await seedContainers(account);
  serverless = await seedServerless(account);
  ids = await seedMore();
  // moto has no deployments for this kind of stage.
  const deployed = edit((body) => {
    for (const stage of body.items ?? [body]) if (stage.stageName === "beta") stage.deploymentId = "first1";
  });
  account.intercept((call, next) => /^GetStages?$/.test(call.action) && deployed(call, next));

  project = await importProject(account, ["--resources", types.join()]);
  await expectCleanImport(project);
  await project.apply();
  released = await deploy();
  account.intercept((call, next) => call.action in moves && edit(moves[call.action]!)(call, next));
  later = await project.plan();
}, 600_000);

afterAll(() => account.close());

test("the later plan restores a plain parameter's value, and changes nothing else", () => {
  expect(later.problems).toEqual([expect.stringMatching(/^aws_ssm_parameter\.\w+: update.*"green" -> "blue"/s)]);
});

test("engine versions stay where AWS's upgrades put them, and storage where it grew to", () => {
  expect(later.planned("aws_db_instance", "orders-db")).toMatchObject({
    engine_version: "16.8",
    allocated_storage: 150,
  });
  expect(later.planned("aws_rds_cluster", "catalog").engine_version).toBe("16.8");
  expect(later.planned("aws_rds_cluster_instance", "catalog-1").engine_version_actual).toBe("16.8");
  expect(later.planned("aws_elasticache_replication_group", "sessions").engine_version).toBe("7.2");
  expect(later.planned("aws_elasticache_cluster", "page-fragments").engine_version).toBe("1.6.26");
  expect(later.planned("aws_eks_cluster", "shop-platform").version).toBe("1.34");
  expect(later.planned("aws_eks_node_group", "shop-platform:search").version).toBe("1.34");
  expect(later.planned("aws_eks_addon", "shop-platform:coredns").addon_version).toBe("v1.99.0-eksbuild.1");
});

test("a switchover of a global cluster stands", () => {
  expect(later.planned("aws_rds_cluster", "accounts").replication_source_identifier).toContain("eu-west-1");
});

test("what pipelines deployed stays deployed", () => {
  expect(later.planned("aws_ecs_service", "shop-apps/invoices")).toMatchObject({
    task_definition: expect.stringMatching(/invoices:2$/),
    desired_count: 7,
  });
  expect(later.planned("aws_cloudwatch_event_target", "default/nightly/invoices").ecs_target).toMatchObject([
    { task_definition_arn: released.taskDefinition },
  ]);
  expect(later.planned("aws_lambda_function", "thumbnails").image_uri).toMatch(/:1\.5\.0$/);
  expect(later.planned("aws_lambda_function", "checkout").layers).toEqual([expect.stringMatching(/:2$/)]);
  expect(later.planned("aws_lambda_alias", "checkout/live")).toMatchObject({
    function_version: "2",
    routing_config: [{ additional_version_weights: { 3: 0.1 } }],
  });
  expect(later.planned("aws_api_gateway_stage", `${serverless.rest.id}/prod`)).toMatchObject({
    deployment_id: released.deploymentId,
    canary_settings: [{ percent_traffic: 10 }],
  });
  expect(later.planned("aws_apigatewayv2_stage", `${serverless.http.id}/beta`).deployment_id).toBe("next42");
  expect(later.planned("aws_launch_template", ids.templateId).image_id).toBe(NEW_IMAGE);
  expect(later.planned("aws_autoscaling_group", "web").launch_template).toMatchObject([{ version: "2" }]);
});

test.each(["busy", "lopsided", "carts", "plain"])("the table %s keeps an index that grew or was added", (name) => {
  const grown = [{ read_units_per_second: 50000, write_units_per_second: 9000 }];
  expect(later.planned("aws_dynamodb_table", name)).toMatchObject({
    warm_throughput: grown,
    global_secondary_index: [{ warm_throughput: grown }],
  });
  // Written there, it would delete the index as soon as the user stops ignoring the indexes.
  expect(JSON.stringify(project.config("aws_dynamodb_table", name).global_secondary_index ?? [])).not.toContain("warm");
});

test("members that others added stay", () => {
  expect(later.planned("aws_dynamodb_table", "plain").replica).toMatchObject([{ region_name: "eu-west-1" }]);
  expect(later.planned("aws_autoscaling_group", "web").target_group_arns).toHaveLength(2);
  expect(later.planned("aws_route53_zone", ids.zoneId).vpc).toHaveLength(2);
});

test("nothing is ignored where nobody else moves it", () => {
  const ignored = (type: string, id: string) => project.config(type, id).lifecycle?.ignore_changes ?? [];
  expect(ignored("aws_db_instance", "blog-db")).toEqual([]);
  expect(ignored("aws_rds_cluster", "catalog")).not.toContain("replication_source_identifier");
  expect(ignored("aws_lambda_function", "check-session")).toEqual(["filename", "publish"]);
  expect(ignored("aws_apigatewayv2_stage", `${serverless.http.id}/$default`)).toEqual([]);
  expect(ignored("aws_autoscaling_group", "shop-apps-hosts")).not.toContain("launch_template[0].version");
});

test("the code says who moves an argument and how to take it over", () => {
  expect(project.source()).toMatch(
    /\/\/ AWS's automatic upgrades move it\. To set it from here, stop ignoring it\.\s+(ignoreChanges: \[)?"engine_version"/,
  );
});
