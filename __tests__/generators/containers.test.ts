import { EC2 } from "@aws-sdk/client-ec2";
import { ECR } from "@aws-sdk/client-ecr";
import { type CreateServiceRequest, ECS } from "@aws-sdk/client-ecs";
import { EKS } from "@aws-sdk/client-eks";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  type Account,
  edit,
  expectCleanImport,
  importProject,
  list,
  type Plan,
  type Project,
  startAccount,
  type Tree,
} from "../rig";
import { register, seed } from "../seeds/containers";

const PASSWORD = "tr0ub4dor-and-3-horses";
const YAML_VALUES = "env:\n  ENABLE_PREFIX_DELEGATION: 'true'\n";

let account: Account;
let ids: Awaited<ReturnType<typeof seed>>;
let more: Awaited<ReturnType<typeof addEcsVariants>>;
let project: Project;
let plan: Plan;

const arn = (service: string, resource: string) => `arn:aws:${service}:us-east-1:${account.id}:${resource}`;
const keyArn = () => arn("kms", "key/1234abcd-12ab-34cd-56ef-1234567890ab");
const simple = (family: string) =>
  register(account, { family, containerDefinitions: [{ name: "app", image: family, memory: 128 }] });

/** From now on the reply to this action holds what no caller of the API could put there. */
function reshape(action: string, change: (body: Tree) => unknown) {
  account.intercept((call, next) => (call.action === action ? edit(change)(call, next) : undefined));
}

async function addEcsVariants() {
  const ecs = account.client(ECS);
  const { subnets, securityGroups } = ids.place;
  const roleArn = ids.taskRole;
  const cluster = "variants";
  const namespace = arn("servicediscovery", "namespace/ns-shop");
  await account.client(ECR).createRepository({
    repositoryName: "encrypted",
    encryptionConfiguration: { encryptionType: "KMS", kmsKey: keyArn() },
    imageTagMutability: "IMMUTABLE_WITH_EXCLUSION",
    imageTagMutabilityExclusionFilters: [{ filterType: "WILDCARD", filter: "latest*" }],
  });
  await account.client(ECR).createRepository({ repositoryName: "plain" });
  await ecs.createCluster({
    clusterName: cluster,
    capacityProviders: ["managed"],
    serviceConnectDefaults: { namespace },
    configuration: {
      executeCommandConfiguration: {
        logging: "OVERRIDE",
        kmsKeyId: keyArn(),
        logConfiguration: { s3BucketName: "sessions", s3EncryptionEnabled: true },
      },
      managedStorageConfiguration: { fargateEphemeralStorageKmsKeyId: keyArn() },
    },
  });
  await ecs.createCapacityProvider({
    name: "managed",
    cluster,
    managedInstancesProvider: {
      infrastructureRoleArn: roleArn,
      infrastructureOptimization: { scaleInAfter: 600 },
      instanceLaunchTemplate: {
        ec2InstanceProfileArn: `arn:aws:iam::${account.id}:instance-profile/hosts`,
        networkConfiguration: { subnets, securityGroups },
        storageConfiguration: { storageSizeGiB: 80 },
        instanceRequirements: { vCpuCount: { min: 2, max: 8 }, memoryMiB: { min: 4096 }, cpuManufacturers: ["amd"] },
      },
    },
  });

  const rich = await register(account, {
    ...{ family: "rich", networkMode: "awsvpc", pidMode: "task", ipcMode: "none", ephemeralStorage: { sizeInGiB: 40 } },
    placementConstraints: [{ type: "memberOf", expression: "attribute:ecs.os-type == linux" }],
    proxyConfiguration: { type: "APPMESH", containerName: "envoy", properties: [{ name: "AppPorts", value: "80" }] },
    volumes: [
      { name: "scratch", host: {} },
      { name: "logs", host: { sourcePath: "/var/log" } },
      { name: "data", configuredAtLaunch: true },
      {
        name: "cache",
        dockerVolumeConfiguration: {
          scope: "shared",
          autoprovision: true,
          driver: "local",
          labels: { tierName: "hot" },
        },
      },
      {
        name: "media",
        efsVolumeConfiguration: {
          fileSystemId: "fs-0123abcd",
          transitEncryption: "ENABLED",
          authorizationConfig: { accessPointId: "fsap-0123abcd", iam: "ENABLED" },
        },
      },
      {
        name: "share",
        fsxWindowsFileServerVolumeConfiguration: {
          ...{ fileSystemId: "fs-0123456789abcdef0", rootDirectory: "share" },
          authorizationConfig: { domain: "corp.example.com", credentialsParameter: arn("ssm", "parameter/share") },
        },
      },
    ],
    containerDefinitions: [
      {
        ...{ name: "web", image: "web", memory: 256, command: ["sh", "-c", "echo ${HOME}"], dockerLabels: {} },
        environment: [
          { name: "DB_PASSWORD", value: PASSWORD },
          { name: "EMPTY", value: "" },
          { name: "ROLE", value: roleArn },
        ],
        linuxParameters: { capabilities: { add: [], drop: ["ALL"] } },
        logConfiguration: { logDriver: "json-file", options: {}, secretOptions: [] },
      },
      { name: "envoy", image: "envoy", memory: 64, essential: false },
    ],
  });
  const running = await simple("pinned");
  const newest = await simple("pinned");
  const retired = await simple("retired");
  const job = await simple("job");
  const express = await simple("express");

  const service = (serviceName: string, input: Partial<CreateServiceRequest>) =>
    ecs.createService({ cluster, serviceName, taskDefinition: running, desiredCount: 1, ...input });
  const group = (name: string) => arn("elasticloadbalancing", `targetgroup/${name}/0123456789abcdef`);
  const container = { containerName: "web", containerPort: 80 };
  const hook = { hookTargetArn: arn("lambda", "function:check"), roleArn, hookDetails: { suite: "smoke" } };
  await service("canary", {
    ...{
      taskDefinition: rich,
      enableExecuteCommand: true,
      enableECSManagedTags: true,
      availabilityZoneRebalancing: "DISABLED",
    },
    networkConfiguration: { awsvpcConfiguration: { subnets, securityGroups, assignPublicIp: "ENABLED" } },
    loadBalancers: [
      {
        ...{ ...container, targetGroupArn: group("blue") },
        advancedConfiguration: {
          ...{ alternateTargetGroupArn: group("green"), roleArn },
          productionListenerRule: arn("elasticloadbalancing", "listener-rule/app/shop/1/2/3"),
        },
      },
    ],
    deploymentConfiguration: {
      ...{
        strategy: "CANARY",
        bakeTimeInMinutes: 10,
        canaryConfiguration: { canaryPercent: 12.5, canaryBakeTimeInMinutes: 5 },
      },
      alarms: { alarmNames: ["errors"], enable: true, rollback: false },
      lifecycleHooks: [{ ...hook, lifecycleStages: ["POST_SCALE_UP"] }],
    },
    placementConstraints: [{ type: "distinctInstance" }],
    serviceRegistries: [{ registryArn: arn("servicediscovery", "service/srv-web"), port: 80 }],
    serviceConnectConfiguration: {
      ...{
        enabled: true,
        namespace,
        logConfiguration: { logDriver: "awslogs", options: { "awslogs-group": "connect" } },
      },
      services: [
        {
          ...{ portName: "http", discoveryName: "web", timeout: { idleTimeoutSeconds: 30 } },
          clientAliases: [
            { port: 80, dnsName: "web", testTrafficRules: { header: { name: "x-test", value: { exact: "1" } } } },
          ],
          tls: {
            roleArn,
            issuerCertificateAuthority: { awsPcaAuthorityArn: arn("acm-pca", "certificate-authority/shop") },
          },
        },
      ],
    },
    volumeConfigurations: [
      {
        name: "data",
        managedEBSVolume: {
          ...{ roleArn, sizeInGiB: 20, volumeType: "gp3", encrypted: true, filesystemType: "ext4" },
          tagSpecifications: [
            { resourceType: "volume", propagateTags: "SERVICE", tags: [{ key: "Use", value: "data" }] },
          ],
        },
      },
    ],
    vpcLatticeConfigurations: [{ portName: "http", roleArn, targetGroupArn: arn("vpc-lattice", "targetgroup/tg-web") }],
  });
  await service("paused", {
    deploymentConfiguration: {
      ...{
        strategy: "LINEAR",
        bakeTimeInMinutes: 0,
        linearConfiguration: { stepPercent: 25, stepBakeTimeInMinutes: 2 },
      },
      alarms: { alarmNames: [], enable: false, rollback: false },
      lifecycleHooks: [{ targetType: "PAUSE", lifecycleStages: ["POST_SCALE_UP"] }],
    },
  });
  await service("daemon", { schedulingStrategy: "DAEMON" });
  await service("classic", {
    role: roleArn,
    loadBalancers: [{ ...container, loadBalancerName: "old" }],
    taskDefinition: retired,
  });
  await service("deployed", {
    deploymentController: { type: "CODE_DEPLOY" },
    loadBalancers: [{ ...container, targetGroupArn: group("live") }],
  });
  await service("external", { deploymentController: { type: "EXTERNAL" }, taskDefinition: undefined });
  await service("express", { taskDefinition: express });
  await ecs.deregisterTaskDefinition({ taskDefinition: retired });
  await ecs.createCluster({ clusterName: "gone" });
  await ecs.deleteCluster({ cluster: "gone" });

  reshape("DescribeServices", (body) => {
    for (const each of list(body, "services")) if (each.serviceName === "express") each.resourceManagementType = "ECS";
  });
  reshape("DescribeTaskDefinition", ({ taskDefinition }) => {
    const batch = `arn:aws:sts::${account.id}:assumed-role/AWSServiceRoleForBatch/aws-batch`;
    if (taskDefinition.family === "job") taskDefinition.registeredBy = batch;
  });
  return { rich, running, newest, job, express };
}

async function addEksVariants() {
  const eks = account.client(EKS);
  const { subnets, securityGroups } = ids.place;
  const base = { version: "1.33", roleArn: ids.clusterRole, resourcesVpcConfig: { subnetIds: subnets } };
  const autoMode = (enabled: boolean) => ({
    kubernetesNetworkConfig: { elasticLoadBalancing: { enabled } },
    storageConfig: { blockStorage: { enabled } },
    zonalShiftConfig: { enabled },
  });
  await eks.createCluster({
    ...{
      ...base,
      ...autoMode(true),
      name: "auto",
      deletionProtection: true,
      controlPlaneScalingConfig: { tier: "tier-xl" },
    },
    computeConfig: { enabled: true, nodePools: ["system"], nodeRoleArn: ids.nodeRole },
    encryptionConfig: [{ resources: ["secrets"], provider: { keyArn: keyArn() } }],
    remoteNetworkConfig: {
      remoteNodeNetworks: [{ cidrs: ["192.168.0.0/20"] }],
      remotePodNetworks: [{ cidrs: ["192.168.16.0/20"] }],
    },
  });
  await eks.createCluster({
    ...base,
    ...autoMode(false),
    name: "manual",
    computeConfig: { enabled: false, nodePools: [] },
  });
  await eks.createCluster({
    ...{ ...base, name: "outpost" },
    outpostConfig: {
      outpostArns: [arn("outposts", "outpost/op-0123456789abcdef0")],
      controlPlaneInstanceType: "m5.large",
    },
  });
  const nodes = { clusterName: "manual", nodeRole: ids.nodeRole, subnets, version: "1.33" };
  await account
    .client(EC2)
    .createLaunchTemplate({ LaunchTemplateName: "own-image", LaunchTemplateData: { ImageId: "ami-12c6146b" } });
  await eks.createNodegroup({
    ...{ ...nodes, nodegroupName: "own-image-20250101000000000000000001", amiType: "CUSTOM" },
    launchTemplate: { name: "own-image", version: "1" },
    updateConfig: { maxUnavailablePercentage: 25 },
    nodeRepairConfig: {
      enabled: true,
      nodeRepairConfigOverrides: [
        {
          nodeMonitoringCondition: "Ready",
          nodeUnhealthyReason: "Lost",
          minRepairWaitTimeMins: 10,
          repairAction: "Reboot",
        },
      ],
    },
  });
  await eks.createNodegroup({
    ...{
      ...nodes,
      nodegroupName: "ssh",
      nodeRepairConfig: { enabled: false },
      scalingConfig: { minSize: 0, maxSize: 1, desiredSize: 0 },
    },
    remoteAccess: { ec2SshKey: "ops", sourceSecurityGroups: securityGroups },
  });
  await eks.createNodegroup({ ...nodes, nodegroupName: "leaving" });
  reshape(
    "DescribeNodegroup",
    ({ nodegroup }) => nodegroup.nodegroupName === "leaving" && (nodegroup.status = "DELETING"),
  );
  await eks.createAddon({
    ...{ clusterName: "manual", addonName: "vpc-cni", addonVersion: "v1.19.6-eksbuild.1" },
    ...{ configurationValues: YAML_VALUES, serviceAccountRoleArn: ids.podRole },
  });
}

beforeAll(async () => {
  account = await startAccount();
  ids = await seed(account);
  more = await addEcsVariants();
  await addEksVariants();
  project = await importProject(account, ["--types", "full", "--resources", "ecr,ecs,eks,alb,subnet,auto_scaling"]);
  plan = await expectCleanImport(project);
});
afterAll(() => account.close());

const reference = (type: string, id: string, attribute: string) => `\${${project.address(type, id)}.${attribute}}`;
const entry = (type: string, id: string) =>
  project.manifest().ledger.find((each) => each.type === type && each.id === id);
const containers = (id: string) => JSON.parse(plan.planned("aws_ecs_task_definition", id).container_definitions);

describe("ECR", () => {
  test("a repository holds its settings and cannot be destroyed by accident", () => {
    expect(project.config("aws_ecr_repository", "shop/checkout")).toEqual({
      name: "shop/checkout",
      image_tag_mutability: "IMMUTABLE",
      image_scanning_configuration: { scan_on_push: true },
      tags: { Team: "payments" },
      lifecycle: { prevent_destroy: true },
    });
    expect(project.config("aws_ecr_repository", "encrypted")).toMatchObject({
      encryption_configuration: [{ encryption_type: "KMS", kms_key: keyArn() }],
      image_tag_mutability_exclusion_filter: [{ filter: "latest*", filter_type: "WILDCARD" }],
    });
  });

  test.each([
    ["aws_ecr_repository_policy", { Statement: [{ Sid: "Staging" }] }],
    ["aws_ecr_lifecycle_policy", { rules: [{ selection: { countNumber: 14 } }] }],
  ])("%s is imported only where there is one", (type, expected) => {
    const { repository, policy } = project.config(type, "shop/checkout");
    expect(repository).toBe(reference("aws_ecr_repository", "shop/checkout", "name"));
    expect(JSON.parse(policy)).toMatchObject(expected);
    expect(project.manifest().resources.filter((resource) => resource.type === type)).toHaveLength(1);
  });
});

describe("ECS", () => {
  test("a cluster holds its settings and its capacity providers", () => {
    expect(project.config("aws_ecs_cluster", "shop-apps").setting).toEqual([
      { name: "containerInsights", value: "enabled" },
    ]);
    expect(project.config("aws_ecs_cluster", "variants")).toMatchObject({
      configuration: {
        execute_command_configuration: {
          logging: "OVERRIDE",
          log_configuration: { s3_bucket_encryption_enabled: true },
        },
        managed_storage_configuration: { fargate_ephemeral_storage_kms_key_id: keyArn() },
      },
      service_connect_defaults: { namespace: expect.stringContaining("ns-shop") },
    });
    expect(project.config("aws_ecs_cluster_capacity_providers", "shop-apps")).toEqual({
      cluster_name: reference("aws_ecs_cluster", "shop-apps", "name"),
      capacity_providers: ["FARGATE", reference("aws_ecs_capacity_provider", ids.hosts, "name")],
      default_capacity_provider_strategy: [{ capacity_provider: "FARGATE", base: 1, weight: 1 }],
    });
  });

  test("capacity providers of both kinds are imported, and the tag that ECS gives a group stays", () => {
    expect(project.config("aws_ecs_capacity_provider", ids.hosts).auto_scaling_group_provider).toMatchObject({
      auto_scaling_group_arn: reference("aws_autoscaling_group", "shop-apps-hosts", "arn"),
      managed_scaling: { status: "ENABLED", target_capacity: 90 },
    });
    expect(project.config("aws_ecs_capacity_provider", arn("ecs", "capacity-provider/managed"))).toMatchObject({
      cluster: reference("aws_ecs_cluster", "variants", "name"),
      managed_instances_provider: {
        instance_launch_template: {
          instance_requirements: { vcpu_count: { min: 2, max: 8 }, cpu_manufacturers: ["amd"] },
        },
      },
    });
  });

  test("a service links its task definition as family:revision, and its count may move", () => {
    const definition = (attribute: string) => reference("aws_ecs_task_definition", ids.checkout, attribute);
    expect(project.config("aws_ecs_service", "shop-apps/checkout")).toMatchObject({
      cluster: reference("aws_ecs_cluster", "shop-apps", "arn"),
      task_definition: `${definition("family")}:${definition("revision")}`,
      desired_count: 3,
      launch_type: "FARGATE",
      network_configuration: {
        subnets: expect.arrayContaining([reference("aws_subnet", ids.place.subnets[0]!, "id")]),
      },
      load_balancer: [{ target_group_arn: reference("aws_lb_target_group", ids.targetGroupArn, "arn") }],
      deployment_minimum_healthy_percent: 50,
      deployment_circuit_breaker: { enable: true, rollback: true },
      health_check_grace_period_seconds: 30,
      propagate_tags: "SERVICE",
      lifecycle: { ignore_changes: ["desired_count", "task_definition", "wait_for_steady_state"] },
    });
    expect(project.config("aws_ecs_service", "shop-apps/invoices").ordered_placement_strategy).toEqual([
      { type: "spread", field: "attribute:ecs.availability-zone" },
      { type: "binpack", field: "memory" },
    ]);
  });

  test("a service holds how it is deployed and connected", () => {
    expect(project.config("aws_ecs_service", "variants/canary")).toMatchObject({
      deployment_configuration: {
        strategy: "CANARY",
        canary_configuration: { canary_percent: 12.5 },
        lifecycle_hook: [{ hook_details: '{"suite":"smoke"}' }],
      },
      alarms: { alarm_names: ["errors"], enable: true, rollback: false },
      load_balancer: [{ advanced_configuration: { role_arn: ids.taskRole } }],
      service_connect_configuration: {
        service: [{ client_alias: { port: 80 }, timeout: { idle_timeout_seconds: 30 } }],
      },
      volume_configuration: { managed_ebs_volume: { size_in_gb: 20, file_system_type: "ext4" } },
      vpc_lattice_configurations: [{ port_name: "http" }],
      service_registries: { port: 80 },
    });
    expect(project.config("aws_ecs_service", "variants/daemon")).not.toHaveProperty("desired_count");
    expect(project.config("aws_ecs_service", "variants/classic")).toMatchObject({
      iam_role: "checkout-task",
      task_definition: "retired:1",
    });
    expect(project.config("aws_ecs_service", "variants/deployed").lifecycle.ignore_changes).toEqual(
      expect.arrayContaining(["task_definition", "load_balancer"]),
    );
  });

  test("the latest revision of each family is imported, even if a service runs another", () => {
    const definitions = project.manifest().resources.filter(({ type }) => type === "aws_ecs_task_definition");
    expect(definitions.map(({ importId }) => importId).sort()).toEqual(
      [ids.checkout, ids.invoices, more.rich, more.newest].sort(),
    );
    expect(entry("aws_ecs_task_definition", ids.superseded)).toMatchObject({
      status: "skipped",
      reason: expect.stringContaining("later revision"),
    });
  });

  test("a task definition has its containers as objects, without what ECS fills in", () => {
    expect(project.source()).toMatch(/containerDefinitions: JSON\.stringify\(\[/);
    expect(JSON.parse(project.config("aws_ecs_task_definition", ids.invoices).container_definitions)).toEqual([
      { name: "worker", image: "shop/invoices:2.0", cpu: 256, memory: 512, essential: true },
    ]);
    const rich = project.config("aws_ecs_task_definition", more.rich);
    expect(rich).toMatchObject({
      pid_mode: "task",
      ephemeral_storage: { size_in_gib: 40 },
      proxy_configuration: { properties: { AppPorts: "80" } },
    });
    expect(rich.volume).toHaveLength(6);
    expect(containers(more.rich)).toContainEqual(expect.objectContaining({ command: ["sh", "-c", "echo ${HOME}"] }));
  });

  test("a container's maps are in one order, whichever ECS returns them in", () => {
    expect(project.source()).toMatch(/"awslogs-group": .*\s*"awslogs-region": .*\s*"awslogs-stream-prefix": "app"/);
  });

  test("a password among the variables reaches the plan but not the code", () => {
    expect(JSON.stringify(containers(more.rich))).toContain(PASSWORD);
    expect(project.source()).not.toContain(PASSWORD);
  });
});

describe("EKS", () => {
  test("a cluster holds its settings, and a rebuilt one would get its networking", () => {
    const config = project.config("aws_eks_cluster", "shop-platform");
    expect(config).toMatchObject({
      version: "1.33",
      vpc_config: { endpoint_private_access: true, public_access_cidrs: ["203.0.113.0/24"] },
      access_config: { authentication_mode: "API" },
      enabled_cluster_log_types: ["api", "audit"],
    });
    expect(config).not.toHaveProperty("bootstrap_self_managed_addons");
    expect(project.config("aws_eks_cluster", "auto")).toMatchObject({
      bootstrap_self_managed_addons: false,
      compute_config: { enabled: true, node_pools: ["system"] },
      storage_config: { block_storage: { enabled: true } },
      kubernetes_network_config: { elastic_load_balancing: { enabled: true } },
      control_plane_scaling_config: { tier: "tier-xl" },
      encryption_config: { provider: { key_arn: keyArn() } },
      remote_network_config: { remote_pod_networks: { cidrs: ["192.168.16.0/20"] } },
    });
    expect(project.config("aws_eks_cluster", "outpost").outpost_config.control_plane_instance_type).toBe("m5.large");
  });

  test("a node group holds its settings, and its size may move", () => {
    expect(project.config("aws_eks_node_group", "shop-platform:search")).toMatchObject({
      cluster_name: reference("aws_eks_cluster", "shop-platform", "name"),
      capacity_type: "SPOT",
      instance_types: ["m6i.large", "m5.large"],
      disk_size: 50,
      scaling_config: { min_size: 2, max_size: 8, desired_size: 3 },
      taint: [{ key: "dedicated", value: "search", effect: "NO_SCHEDULE" }],
      lifecycle: { ignore_changes: ["version", "scaling_config[0].desired_size"] },
    });
    expect(project.config("aws_eks_node_group", "manual:ssh").remote_access.ec2_ssh_key).toBe("ops");
  });

  test("a node group with its own image has its name as a prefix, and no image type, version or disk size", () => {
    const config = project.config("aws_eks_node_group", "manual:own-image-20250101000000000000000001");
    expect(config).toMatchObject({
      node_group_name_prefix: "own-image-",
      launch_template: { version: "1" },
      update_config: { max_unavailable_percentage: 25 },
      node_repair_config: { enabled: true, node_repair_config_overrides: [{ repair_action: "Reboot" }] },
    });
    for (const key of ["node_group_name", "ami_type", "version", "disk_size"]) expect(config).not.toHaveProperty(key);
  });

  test("Fargate profiles and add-ons hold theirs, with values in JSON or YAML", () => {
    expect(project.config("aws_eks_fargate_profile", "shop-platform:jobs").selector).toEqual([
      { namespace: "jobs", labels: { runOn: "fargate" } },
    ]);
    expect(project.config("aws_eks_addon", "shop-platform:coredns").configuration_values).toBe('{"replicaCount":3}');
    expect(project.config("aws_eks_addon", "manual:vpc-cni").configuration_values).toBe(YAML_VALUES);
    expect(project.config("aws_eks_addon", "shop-platform:aws-ebs-csi-driver").pod_identity_association).toEqual([
      { service_account: "ebs-csi-controller-sa", role_arn: ids.podRole },
    ]);
  });
});

test("what a service owns, or is being deleted, is skipped with its owner", () => {
  const owned = [
    ["aws_ecs_cluster", ids.batchCluster, "Batch"],
    ["aws_ecs_task_definition", more.job, "Batch"],
    ["aws_ecs_capacity_provider", arn("ecs", "capacity-provider/FARGATE_SPOT"), "AWS"],
    ["aws_ecs_service", "variants/express", "ECS Express Mode"],
    ["aws_ecs_task_definition", more.express, "ECS Express Mode"],
    ["aws_ecs_cluster", "gone", "nobody"],
    ["aws_eks_node_group", "manual:leaving", "nobody"],
    ["aws_eks_addon", "shop-platform:aws-guardduty-agent", "GuardDuty"],
  ] as const;
  expect(owned.map(([type, id]) => [type, id, entry(type, id)?.owner])).toEqual(owned);
});

test("task definitions plan clean even when none of their arguments is ignored", async () => {
  const definitions = await importProject(account, ["--resources", "aws_ecs_task_definition"]);
  const helper = "export function leaveRevisionsToDeploys(_resource: unknown): void {}\n";
  writeFileSync(join(definitions.dir, "lib/task-definitions.ts"), helper);
  expect(definitions.config("aws_ecs_task_definition", more.rich)).not.toHaveProperty("lifecycle");
  expect(await definitions.plan()).toMatchObject({ imports: 4, problems: [] });
});
