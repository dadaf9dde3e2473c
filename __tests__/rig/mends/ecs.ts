import { type Call, defineMends, edit, list, type Tree } from "../mend";

const services = (call: Call) => call.state("ECS service inputs");
const providers = (call: Call) => call.state(`ECS capacity providers of ${call.region}`);

function provider(call: Call, fields: Tree): Tree {
  const capacityProviderArn = `arn:aws:ecs:${call.region}:${call.accountId}:capacity-provider/${fields.name}`;
  return { capacityProviderArn, status: "ACTIVE", tags: [], ...fields };
}

/** What moto forgets of a service, with AWS's defaults. */
function restore(service: Tree, given: Tree, accountId: string) {
  const isDaemon = service.schedulingStrategy === "DAEMON";
  const linkedRole = `arn:aws:iam::${accountId}:role/aws-service-role/ecs.amazonaws.com/AWSServiceRoleForECS`;
  const needsRole = given.networkConfiguration || given.loadBalancers;
  Object.assign(service, {
    launchType: given.capacityProviderStrategy ? undefined : service.launchType,
    capacityProviderStrategy: given.capacityProviderStrategy?.map((item: Tree) => ({ base: 0, weight: 0, ...item })),
    platformVersion: given.platformVersion ?? (given.launchType === "FARGATE" ? "LATEST" : undefined),
    roleArn: given.role ?? (needsRole ? linkedRole : undefined),
    networkConfiguration: given.networkConfiguration && {
      awsvpcConfiguration: { assignPublicIp: "DISABLED", ...given.networkConfiguration.awsvpcConfiguration },
    },
    deploymentConfiguration: {
      maximumPercent: isDaemon ? 100 : 200,
      minimumHealthyPercent: isDaemon ? 0 : 100,
      deploymentCircuitBreaker: { enable: false, rollback: false },
      strategy: "ROLLING",
      bakeTimeInMinutes: 0,
      ...given.deploymentConfiguration,
    },
    loadBalancers: given.loadBalancers ?? [],
    placementConstraints: given.placementConstraints ?? [],
    placementStrategy: list(given, "placementStrategy").map(({ type, field }) => ({
      type,
      field: type === "binpack" ? field.toUpperCase() : field,
    })),
    healthCheckGracePeriodSeconds: given.healthCheckGracePeriodSeconds ?? 0,
    availabilityZoneRebalancing: given.availabilityZoneRebalancing ?? (isDaemon ? "DISABLED" : "ENABLED"),
    enableECSManagedTags: given.enableECSManagedTags ?? false,
    enableExecuteCommand: given.enableExecuteCommand ?? false,
    propagateTags: given.propagateTags ?? "NONE",
  });
  const { serviceConnectConfiguration, volumeConfigurations, vpcLatticeConfigurations } = given;
  for (const deployment of list(service, "deployments")) {
    Object.assign(deployment, { serviceConnectConfiguration, volumeConfigurations, vpcLatticeConfigurations });
  }
}

export default defineMends("ecs", {
  CreateService: edit(({ service }, call) => services(call).set(service.serviceArn, call.input)),
  UpdateService: edit(({ service }, call) => Object.assign(services(call).get(service.serviceArn)!, call.input)),
  async DescribeServices(call, next) {
    if (call.input.services.length > 10) return call.fail("InvalidParameterException", "More than 10 services.");
    const reply = await next();
    if (!reply.ok) return;
    for (const service of list(reply.body, "services")) {
      restore(service, services(call).get(service.serviceArn) ?? {}, call.accountId);
    }
  },

  // moto cannot list capacity providers, and lacks the built-in ones and those of managed instances.
  async CreateCapacityProvider(call, next) {
    const ofGroup = call.input.autoScalingGroupProvider && (await next()).body.capacityProvider;
    if (ofGroup) ofGroup.autoScalingGroupProvider.managedDraining ??= "ENABLED";
    const capacityProvider = provider(call, ofGroup ?? call.input);
    providers(call).set(call.input.name, capacityProvider);
    return call.answer({ capacityProvider });
  },
  DescribeCapacityProviders(call) {
    const { capacityProviders: asked, cluster } = call.input;
    const builtIn = ["FARGATE", "FARGATE_SPOT"].map((name) => provider(call, { name }));
    const capacityProviders = [...builtIn, ...providers(call).values()].filter((each) =>
      asked ? asked.includes(each.name) || asked.includes(each.capacityProviderArn) : each.cluster === cluster,
    );
    return call.answer({ capacityProviders, failures: [] });
  },
});
