import { DescribeClusterCommand, EKSClient, paginateListClusters, type Cluster } from "@aws-sdk/client-eks";
import type { EksClusterConfig } from "@cdktf/provider-aws/lib/eks-cluster";
import {
  checked,
  defineGenerator,
  keep,
  leftToOthers,
  listAll,
  MOVED_BY_UPGRADES,
  need,
  waive,
  type Aws,
  type Draft,
} from "../kit";
import { ifDeleting } from "./status";

type ClusterDraft = Draft<EksClusterConfig, "aws_eks_cluster">;

const CREATE_ONLY = "AWS does not return what was chosen at creation, and a difference would replace the cluster";

export const cluster = defineGenerator({
  type: "aws_eks_cluster",
  service: "eks",
  permissions: ["eks:ListClusters", "eks:DescribeCluster"],
  list: (aws) => listAll(aws.client(EKSClient), paginateListClusters, { maxResults: 100 }, (page) => page.clusters),
  importId: (name) => name,
  owner: async (name, aws) => ifDeleting(await describe(name, aws)),
  read: describe,
  identify: ({ name, arn, endpoint, resourcesVpcConfig }) => ({
    name,
    vpcId: resourcesVpcConfig?.vpcId,
    exposes: { name, arn, endpoint },
  }),
  config({ resourcesVpcConfig: vpc, outpostConfig: outpost, remoteNetworkConfig: remote, ...live }): ClusterDraft {
    const encryption = live.encryptionConfig?.[0];
    const network = live.kubernetesNetworkConfig;
    const tier = live.controlPlaneScalingConfig?.tier;
    return {
      name: live.name,
      version: live.version,
      roleArn: live.roleArn,
      vpcConfig: vpc && {
        subnetIds: vpc.subnetIds,
        securityGroupIds: vpc.securityGroupIds,
        endpointPrivateAccess: vpc.endpointPrivateAccess,
        endpointPublicAccess: vpc.endpointPublicAccess,
        publicAccessCidrs: vpc.publicAccessCidrs?.join() === "0.0.0.0/0" ? undefined : vpc.publicAccessCidrs,
      },
      // The provider refuses this block for a cluster on an Outpost.
      kubernetesNetworkConfig: outpost
        ? undefined
        : {
            ipFamily: checked(network?.ipFamily === "ipv4" ? undefined : network?.ipFamily),
            serviceIpv4Cidr: network?.serviceIpv4Cidr,
            elasticLoadBalancing: { enabled: network?.elasticLoadBalancing?.enabled || undefined },
          },
      accessConfig: {
        authenticationMode: checked(live.accessConfig?.authenticationMode),
        bootstrapClusterCreatorAdminPermissions: waive("it acts once, at creation, and AWS does not return it"),
      },
      enabledClusterLogTypes: live.logging?.clusterLogging?.flatMap(({ enabled, types = [] }) =>
        enabled ? types.map(checked) : [],
      ),
      encryptionConfig: encryption && {
        resources: encryption.resources?.map(checked),
        provider: { keyArn: encryption.provider?.keyArn },
      },
      computeConfig: isAutoMode(live)
        ? {
            enabled: true,
            nodePools: live.computeConfig?.nodePools?.map(checked),
            nodeRoleArn: live.computeConfig?.nodeRoleArn,
          }
        : undefined,
      storageConfig: { blockStorage: { enabled: live.storageConfig?.blockStorage?.enabled || undefined } },
      bootstrapSelfManagedAddons: isAutoMode(live) ? false : undefined,
      controlPlaneScalingConfig: { tier: checked(tier === "standard" ? undefined : tier) },
      upgradePolicy: { supportType: checked(live.upgradePolicy?.supportType) },
      zonalShiftConfig: live.zonalShiftConfig && { enabled: keep(live.zonalShiftConfig.enabled) },
      deletionProtection: live.deletionProtection || undefined,
      remoteNetworkConfig: remote && {
        remoteNodeNetworks: { cidrs: remote.remoteNodeNetworks?.[0]?.cidrs },
        remotePodNetworks: { cidrs: remote.remotePodNetworks?.[0]?.cidrs },
      },
      outpostConfig: outpost && {
        outpostArns: outpost.outpostArns,
        controlPlaneInstanceType: outpost.controlPlaneInstanceType,
        controlPlanePlacement: { groupName: outpost.controlPlanePlacement?.groupName },
      },
      forceUpdateVersion: waive("it only tells Terraform to upgrade despite failed readiness checks"),
      tags: live.tags,
    };
  },
  links: {
    roleArn: "aws_iam_role",
    "vpcConfig.subnetIds": "aws_subnet",
    "vpcConfig.securityGroupIds": ["aws_security_group", "aws_default_security_group", "aws_vpc"],
    "encryptionConfig.provider.keyArn": ["aws_kms_key", "aws_kms_alias"],
    "computeConfig.nodeRoleArn": "aws_iam_role",
    "outpostConfig.controlPlanePlacement.groupName": "aws_placement_group",
  },
  // Writing the `false` that an import stores would also plan clean, but a rebuilt cluster would then have no networking.
  ignore: (live) => ({
    version: live.outpostConfig ? undefined : leftToOthers("EKS upgrades it when its support ends"),
    remote_network_config:
      live.remoteNetworkConfig && !live.remoteNetworkConfig.remoteNodeNetworks?.length
        ? "AWS returns it with no node network, which the provider requires."
        : undefined,
    bootstrap_self_managed_addons: CREATE_ONLY,
    "access_config[0].bootstrap_cluster_creator_admin_permissions": live.accessConfig && CREATE_ONLY,
  }),
  crashesWithout: ["createdAt"],
  holdsData: true,
  arn: { kind: "eks:cluster", id: "{rest}" },
  terraformer: "eks",
  cloudFormation: "AWS::EKS::Cluster",
  moves: { version: MOVED_BY_UPGRADES },
  diagram: { label: "EKS cluster", rank: 150 },
});

async function describe(name: string, aws: Aws): Promise<Cluster> {
  return need((await aws.client(EKSClient).send(new DescribeClusterCommand({ name }))).cluster, "cluster");
}

function isAutoMode({ computeConfig }: Cluster): boolean {
  return computeConfig?.enabled ?? false;
}
