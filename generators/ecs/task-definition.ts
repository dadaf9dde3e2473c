import {
  DescribeTaskDefinitionCommand,
  ECSClient,
  paginateListTaskDefinitions,
  type ContainerDefinition,
  type DescribeTaskDefinitionResponse,
  type Volume,
} from "@aws-sdk/client-ecs";
import type { EcsTaskDefinitionConfig } from "@cdktf/provider-aws/lib/ecs-task-definition";
import {
  checked,
  defineGenerator,
  json,
  later,
  listAll,
  need,
  orUnknown,
  ownedBy,
  shared,
  tagMap,
  unsupported,
  waive,
  type Aws,
  type BlockOf,
  type Draft,
} from "../kit";
import { allServices, deleted, SERVICE_PERMISSIONS } from "./listings";

type DefinitionDraft = Draft<EcsTaskDefinitionConfig, "aws_ecs_task_definition">;

const expressServicesByFamily = shared(async (aws) => {
  const express = (await allServices(aws)).filter((one) => !deleted(one) && one.resourceManagementType === "ECS");
  return new Map(express.map((service) => [parts(service.taskDefinition ?? "").family, service]));
});

function parts(arn: string): { family: string; revision: number } {
  const [family = "", revision] = arn.slice(arn.indexOf("/") + 1).split(":");
  return { family, revision: Number(revision) };
}

/** A family is one resource, which stands for its latest revision. `revised` leaves deploys to others. */
export const taskDefinition = defineGenerator({
  type: "aws_ecs_task_definition",
  service: "ecs",
  permissions: ["ecs:ListTaskDefinitions", "ecs:DescribeTaskDefinition", ...SERVICE_PERMISSIONS],
  async list(aws) {
    const input = { status: "ACTIVE", maxResults: 100 } as const;
    const arns = await listAll(
      aws.client(ECSClient),
      paginateListTaskDefinitions,
      input,
      (page) => page.taskDefinitionArns,
    );
    const revisions = arns.map((arn) => ({ arn, ...parts(arn) }));
    const latest = new Map<string, number>();
    for (const { family, revision } of revisions) latest.set(family, Math.max(revision, latest.get(family) ?? 0));
    return revisions.map((listed) => ({ ...listed, isLatest: listed.revision === latest.get(listed.family) }));
  },
  importId: ({ arn }) => arn,
  async owner({ arn, family, isLatest }, aws, has) {
    const service = (await expressServicesByFamily(aws)).get(family);
    if (service) return ownedBy("ECS Express Mode", `it belongs to the service ${orUnknown(service.serviceName)}`);
    if (!isLatest) return ownedBy("nobody", "its family has a later revision, which stands for the family in the code");
    const { taskDefinition: live } = await describe(aws, arn);
    if (live?.registeredBy?.includes("/AWSServiceRoleForBatch/")) return ownedBy("Batch", "its role registered it");
    const undescribed =
      !has("volume.s3files_volume_configuration") && live?.volumes?.some((each) => each.s3filesVolumeConfiguration)
        ? "its S3 Files volume"
        : live?.trustedExecutionConfiguration && "its trusted execution";
    return undescribed
      ? unsupported(`the provider cannot describe ${undescribed}, which a new revision would lose`)
      : undefined;
  },
  async read(listed, aws) {
    const reply = await describe(aws, listed.arn);
    return { ...need(reply.taskDefinition, "task definition"), ...listed, tags: reply.tags };
  },
  // The arn attribute moves with each deploy, so a policy that names one revision must not link to it.
  identify: ({ arn, family, revision }) => ({
    name: family,
    exposes: {
      "{family}:{revision}": `${family}:${revision}`,
      arn_without_revision: arn.slice(0, arn.lastIndexOf(":")),
    },
  }),
  config: ({ runtimePlatform: platform, proxyConfiguration: proxy, ...live }): DefinitionDraft => ({
    family: live.family,
    requiresCompatibilities: live.requiresCompatibilities?.map(checked),
    networkMode: checked(live.networkMode),
    cpu: live.cpu,
    memory: live.memory,
    runtimePlatform: platform && {
      cpuArchitecture: checked(platform.cpuArchitecture),
      operatingSystemFamily: checked(platform.operatingSystemFamily),
    },
    ephemeralStorage: { sizeInGib: live.ephemeralStorage?.sizeInGiB },
    executionRoleArn: live.executionRoleArn,
    taskRoleArn: live.taskRoleArn,
    ipcMode: checked(live.ipcMode),
    pidMode: checked(live.pidMode),
    enableFaultInjection: live.enableFaultInjection || undefined,
    containerDefinitions: json(JSON.stringify(live.containerDefinitions?.map(container))),
    volume: live.volumes?.map(volume),
    placementConstraints: live.placementConstraints?.map(({ type, expression }) => ({
      type: checked(type),
      expression,
    })),
    proxyConfiguration: proxy && {
      type: checked(proxy.type),
      containerName: proxy.containerName,
      properties: tagMap(proxy.properties?.map(({ name, value }) => ({ key: name, value }))),
    },
    skipDestroy: waive("the code turns it on once the family is adopted"),
    trackLatest: waive("the code turns it on once the family is adopted"),
    tags: tagMap(live.tags),
  }),
  links: {
    containerDefinitions: ["aws_ecr_repository", "aws_cloudwatch_log_group"],
    executionRoleArn: "aws_iam_role",
    taskRoleArn: "aws_iam_role",
    "volume.efsVolumeConfiguration.fileSystemId": "aws_efs_file_system",
    "volume.efsVolumeConfiguration.authorizationConfig.accessPointId": "aws_efs_access_point",
    "volume.fsxWindowsFileServerVolumeConfiguration.authorizationConfig.credentialsParameter": [
      "aws_secretsmanager_secret",
      "aws_ssm_parameter",
    ],
  },
  arn: { kind: "ecs:task-definition", id: "{arn}" },
  stateId: "{arn}",
  terraformer: "ecs",
  cloudFormation: "AWS::ECS::TaskDefinition",
  // Terraform follows the family's latest revision, so it does not miss one that is deregistered, and deregisters none.
  adopted: { settings: { track_latest: true, skip_destroy: true } },
  revised: {
    helper: "leaveRevisionsToDeploys",
    file: "task-definitions",
    arguments: `container_definitions cpu memory execution_role_arn task_role_arn network_mode requires_compatibilities
      runtime_platform volume ephemeral_storage placement_constraints proxy_configuration ipc_mode pid_mode
      enable_fault_injection tags`.split(/\s+/),
    // The provider reads an unset mode as "", so a mode is null only in a revision that is yet to be registered.
    exists: "self.ipc_mode != null && self.pid_mode != null",
  },
});

function describe(aws: Aws, arn: string): Promise<DescribeTaskDefinitionResponse> {
  return aws.client(ECSClient).send(new DescribeTaskDefinitionCommand({ taskDefinition: arn, include: ["TAGS"] }));
}

/** Leaves out what ECS fills in and the provider takes as absent: no CPU share, and empty lists at the top level only. */
function container({ name, image, cpu, environment, ...rest }: ContainerDefinition): object {
  // ECS returns variables and maps in no fixed order, which would keep twins from sharing their code.
  const sorted = environment && [...environment].sort((a, b) => ((a.name ?? "") < (b.name ?? "") ? -1 : 1));
  const { dockerLabels, logConfiguration: logs, firelensConfiguration: firelens } = rest;
  const maps = {
    dockerLabels: byKey(dockerLabels),
    logConfiguration: logs && { ...logs, options: byKey(logs.options) },
    firelensConfiguration: firelens && { ...firelens, options: byKey(firelens.options) },
  };
  const fields = Object.entries({ name, image, cpu: cpu || undefined, ...rest, ...maps, environment: sorted });
  return Object.fromEntries(fields.filter(([, value]) => !Array.isArray(value) || value.length > 0));
}

function byKey(entries: Record<string, string> | undefined): Record<string, string> | undefined {
  return entries && Object.fromEntries(Object.entries(entries).sort(([a], [b]) => (a < b ? -1 : 1)));
}

function volume(live: Volume): BlockOf<DefinitionDraft["volume"]> {
  const {
    dockerVolumeConfiguration: docker,
    efsVolumeConfiguration: efs,
    fsxWindowsFileServerVolumeConfiguration: fsx,
    s3filesVolumeConfiguration: files,
  } = live;
  return {
    name: live.name,
    hostPath: live.host?.sourcePath,
    configureAtLaunch: live.configuredAtLaunch || undefined,
    dockerVolumeConfiguration: docker && {
      scope: checked(docker.scope),
      autoprovision: docker.autoprovision,
      driver: docker.driver,
      driverOpts: docker.driverOpts,
      labels: docker.labels,
    },
    efsVolumeConfiguration: efs && {
      fileSystemId: efs.fileSystemId,
      rootDirectory: efs.rootDirectory,
      transitEncryption: checked(efs.transitEncryption),
      transitEncryptionPort: efs.transitEncryptionPort,
      authorizationConfig: {
        accessPointId: efs.authorizationConfig?.accessPointId,
        iam: checked(efs.authorizationConfig?.iam),
      },
    },
    ...later({
      s3FilesVolumeConfiguration: files && {
        fileSystemArn: files.fileSystemArn,
        accessPointArn: files.accessPointArn,
        rootDirectory: files.rootDirectory,
        transitEncryptionPort: files.transitEncryptionPort,
      },
    }),
    fsxWindowsFileServerVolumeConfiguration: fsx && {
      fileSystemId: fsx.fileSystemId,
      rootDirectory: fsx.rootDirectory,
      authorizationConfig: {
        credentialsParameter: fsx.authorizationConfig?.credentialsParameter,
        domain: fsx.authorizationConfig?.domain,
      },
    },
  };
}
