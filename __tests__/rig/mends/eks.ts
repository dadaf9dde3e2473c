import { EC2 } from "@aws-sdk/client-ec2";
import { type Call, defineMends, edit, list, type Tree } from "../mend";

/** What moto forgets or invents, by ARN. */
const fields = (call: Call) => call.state("EKS fields");
const addons = (call: Call) => call.state(`EKS add-ons of ${call.region} ${call.input.name}`);
const identities = (call: Call) => call.state("EKS pod identity associations");

const arn = (call: Call, resource: string) => `arn:aws:eks:${call.region}:${call.accountId}:${resource}`;

function addIdentity(call: Call, given: Tree): string {
  const associationId = `a-${String(identities(call).size).padStart(17, "0")}`;
  const associationArn = arn(call, `podidentityassociation/${call.input.name}/${associationId}`);
  identities(call).set(associationId, { ...given, associationId, associationArn, clusterName: call.input.name });
  return associationArn;
}

export default defineMends("eks", {
  CreateCluster: edit(async ({ cluster }, call) => {
    const { resourcesVpcConfig: vpc, kubernetesNetworkConfig: network, ...given } = call.input;
    const Filters = [{ Name: "subnet-id", Values: vpc.subnetIds ?? [] }];
    const vpcId = (await call.motoClient(EC2).describeSubnets({ Filters })).Subnets?.[0]?.VpcId;
    const open = { endpointPublicAccess: true, endpointPrivateAccess: false, publicAccessCidrs: ["0.0.0.0/0"] };
    fields(call).set(cluster.arn, {
      resourcesVpcConfig: { ...open, securityGroupIds: [], ...vpc, vpcId },
      kubernetesNetworkConfig: {
        ipFamily: "ipv4",
        serviceIpv4Cidr: network?.ipFamily === "ipv6" ? undefined : "172.20.0.0/16",
        elasticLoadBalancing: { enabled: false },
        ...network,
      },
      accessConfig: { authenticationMode: given.accessConfig?.authenticationMode ?? "CONFIG_MAP" },
      upgradePolicy: given.upgradePolicy ?? { supportType: "EXTENDED" },
      controlPlaneScalingConfig: given.controlPlaneScalingConfig ?? { tier: "standard" },
      deletionProtection: given.deletionProtection ?? false,
      computeConfig: given.computeConfig,
      storageConfig: given.storageConfig,
      zonalShiftConfig: given.zonalShiftConfig,
      outpostConfig: given.outpostConfig,
    });
  }),
  DescribeCluster: edit(({ cluster }, call) => Object.assign(cluster, fields(call).get(cluster.arn))),

  CreateNodegroup: edit(({ nodegroup }, call) => {
    const {
      remoteAccess,
      updateConfig = { maxUnavailable: 1 },
      nodeRepairConfig,
      launchTemplate,
      instanceTypes,
    } = call.input;
    fields(call).set(nodegroup.nodegroupArn, {
      remoteAccess,
      updateConfig,
      nodeRepairConfig,
      ...(launchTemplate && { diskSize: undefined, instanceTypes }),
    });
  }),
  DescribeNodegroup: edit(({ nodegroup }, call) => Object.assign(nodegroup, fields(call).get(nodegroup.nodegroupArn))),

  // moto has no add-ons.
  CreateAddon(call) {
    const {
      name: clusterName,
      addonName,
      addonVersion,
      configurationValues,
      serviceAccountRoleArn,
      tags = {},
    } = call.input;
    const addon = {
      ...{ clusterName, addonName, addonVersion, configurationValues, serviceAccountRoleArn, tags },
      addonArn: arn(call, `addon/${clusterName}/${addonName}/${crypto.randomUUID()}`),
      podIdentityAssociations: list(call.input, "podIdentityAssociations").map((given) => addIdentity(call, given)),
      status: "ACTIVE",
      createdAt: Date.now() / 1000,
      modifiedAt: Date.now() / 1000,
    };
    addons(call).set(addonName, addon);
    return call.answer({ addon });
  },
  ListAddons: (call) => call.answer({ addons: [...addons(call).keys()] }),
  DescribeAddon(call) {
    const addon = addons(call).get(call.input.addonName);
    return addon ? call.answer({ addon }) : call.fail("ResourceNotFoundException", "No such add-on.", 404);
  },
  DescribePodIdentityAssociation: (call) =>
    call.answer({ association: identities(call).get(call.input.associationId) }),
});
