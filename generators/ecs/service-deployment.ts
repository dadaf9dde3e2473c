import type {
  DeploymentConfiguration,
  Service,
  ServiceConnectConfiguration,
  ServiceConnectService,
  ServiceVolumeConfiguration,
} from "@aws-sdk/client-ecs";
import type { EcsServiceConfig } from "@cdktf/provider-aws/lib/ecs-service";
import { checked, guards, json, later, tagMap, type BlockOf, type Draft, type HasArgument } from "../kit";

/** The parts of a service that say how it is deployed, and those that AWS returns only with a deployment. */

type ServiceDraft = Draft<EcsServiceConfig, "aws_ecs_service">;
type ConnectDraft = BlockOf<ServiceDraft["serviceConnectConfiguration"]>;

export function deploymentSettings(
  live: Service,
): Pick<ServiceDraft, "alarms" | Extract<keyof ServiceDraft, `deployment${string}`>> {
  const { deploymentCircuitBreaker: breaker, alarms, ...settings } = live.deploymentConfiguration ?? {};
  const controller = live.deploymentController?.type;
  // A daemon has defaults of its own, and its maximum cannot be changed.
  const isDaemon = live.schedulingStrategy === "DAEMON";
  return {
    deploymentController: controller === "ECS" ? undefined : { type: checked(controller) },
    deploymentMaximumPercent: isDaemon ? undefined : settings.maximumPercent,
    deploymentMinimumHealthyPercent: isDaemon
      ? settings.minimumHealthyPercent || undefined
      : settings.minimumHealthyPercent,
    deploymentCircuitBreaker:
      breaker?.enable || breaker?.rollback ? { enable: breaker.enable, rollback: breaker.rollback } : undefined,
    alarms: alarms?.alarmNames?.length
      ? { alarmNames: alarms.alarmNames, enable: alarms.enable, rollback: alarms.rollback }
      : undefined,
    deploymentConfiguration: strategy(settings),
  };
}

/** The blocks to ignore because they hold a setting that the provider would refuse, or leave out when it sends them. */
export function deploymentGuards(
  { deploymentConfiguration: settings, deployments }: Service,
  has: HasArgument,
): Record<string, string | undefined> {
  const connect = deployments?.find(({ status }) => status === "PRIMARY")?.serviceConnectConfiguration;
  const pauses = settings?.lifecycleHooks?.some((hook) => !hook.hookTargetArn);
  const { enable, rollback, alarmNames } = settings?.alarms ?? {};
  return {
    alarms:
      (enable || rollback) && !alarmNames?.length
        ? "They are on with no alarm named, which the provider refuses."
        : undefined,
    deployment_configuration: pauses ? guards("a hook that pauses") : undefined,
    service_connect_configuration:
      (connect?.accessLogConfiguration && !has("service_connect_configuration.access_log_configuration")) ||
      connect?.containerConfigurations?.length
        ? guards("its access log or proxy settings")
        : undefined,
  };
}

function strategy(live: DeploymentConfiguration): ServiceDraft["deploymentConfiguration"] {
  const { canaryConfiguration: canary, linearConfiguration: linear, lifecycleHooks = [] } = live;
  if ((live.strategy ?? "ROLLING") === "ROLLING" && !live.bakeTimeInMinutes && lifecycleHooks.length === 0)
    return undefined;
  return {
    strategy: checked(live.strategy),
    bakeTimeInMinutes: live.bakeTimeInMinutes?.toString(),
    canaryConfiguration: canary && {
      canaryPercent: canary.canaryPercent,
      canaryBakeTimeInMinutes: canary.canaryBakeTimeInMinutes?.toString(),
    },
    linearConfiguration: linear && {
      stepPercent: linear.stepPercent,
      stepBakeTimeInMinutes: linear.stepBakeTimeInMinutes?.toString(),
    },
    lifecycleHook: lifecycleHooks
      .filter((hook) => hook.hookTargetArn)
      .map((hook) => ({
        hookTargetArn: hook.hookTargetArn,
        roleArn: hook.roleArn,
        lifecycleStages: hook.lifecycleStages?.map(checked),
        hookDetails: hook.hookDetails ? json(JSON.stringify(hook.hookDetails)) : undefined,
      })),
  };
}

export function primaryDeployment(
  live: Service,
): Pick<ServiceDraft, "serviceConnectConfiguration" | "volumeConfiguration" | "vpcLatticeConfigurations"> {
  const primary = live.deployments?.find(({ status }) => status === "PRIMARY");
  const volume = primary?.volumeConfigurations?.[0];
  return {
    serviceConnectConfiguration: primary?.serviceConnectConfiguration && connect(primary.serviceConnectConfiguration),
    volumeConfiguration: volume && managedVolume(volume),
    vpcLatticeConfigurations: primary?.vpcLatticeConfigurations?.map(({ portName, roleArn, targetGroupArn }) => ({
      portName,
      roleArn,
      targetGroupArn,
    })),
  };
}

function connect({
  enabled,
  namespace,
  services,
  logConfiguration: log,
  accessLogConfiguration: access,
}: ServiceConnectConfiguration): ConnectDraft {
  return {
    enabled,
    namespace,
    service: services?.map(connectService),
    logConfiguration: log && {
      logDriver: checked(log.logDriver),
      options: log.options,
      secretOption: log.secretOptions?.map(({ name, valueFrom }) => ({ name, valueFrom })),
    },
    ...later({
      accessLogConfiguration: access && {
        format: access.format,
        includeQueryParameters: access.includeQueryParameters,
      },
    }),
  };
}

function connectService({
  clientAliases,
  timeout,
  tls,
  ...live
}: ServiceConnectService): BlockOf<ConnectDraft["service"]> {
  const alias = clientAliases?.[0];
  const header = alias?.testTrafficRules?.header;
  return {
    portName: live.portName,
    discoveryName: live.discoveryName,
    ingressPortOverride: live.ingressPortOverride,
    clientAlias: alias && {
      port: alias.port,
      dnsName: alias.dnsName,
      testTrafficRules: header && [{ header: { name: header.name, value: { exact: header.value?.exact } } }],
    },
    timeout: timeout && {
      idleTimeoutSeconds: timeout.idleTimeoutSeconds,
      perRequestTimeoutSeconds: timeout.perRequestTimeoutSeconds,
    },
    tls: tls && {
      issuerCertAuthority: { awsPcaAuthorityArn: tls.issuerCertificateAuthority?.awsPcaAuthorityArn },
      kmsKey: tls.kmsKey,
      roleArn: tls.roleArn,
    },
  };
}

function managedVolume({
  name,
  managedEBSVolume: ebs,
}: ServiceVolumeConfiguration): ServiceDraft["volumeConfiguration"] {
  return {
    name,
    managedEbsVolume: ebs && {
      roleArn: ebs.roleArn,
      sizeInGb: ebs.sizeInGiB,
      volumeType: ebs.volumeType,
      iops: ebs.iops,
      throughput: ebs.throughput,
      snapshotId: ebs.snapshotId,
      volumeInitializationRate: ebs.volumeInitializationRate,
      fileSystemType: checked(ebs.filesystemType),
      encrypted: ebs.encrypted,
      kmsKeyId: ebs.kmsKeyId,
      tagSpecifications: ebs.tagSpecifications?.map(({ resourceType, propagateTags, tags }) => ({
        resourceType: checked(resourceType),
        propagateTags: checked(propagateTags),
        tags: tagMap(tags),
      })),
    },
  };
}
