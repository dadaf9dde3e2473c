import {
  DescribeNodegroupCommand,
  EKSClient,
  paginateListNodegroups,
  type Nodegroup,
  type NodeRepairConfig,
} from "@aws-sdk/client-eks";
import type { EksNodeGroupConfig } from "@cdktf/provider-aws/lib/eks-node-group";
import {
  checked,
  defineGenerator,
  guards,
  joinId,
  later,
  listAll,
  MOVED_BY_DEPLOYMENTS,
  MOVED_BY_SCALING,
  need,
  waive,
  type Aws,
  type Draft,
} from "../kit";
import { cluster } from "./cluster";
import { ifDeleting } from "./status";
import { FOLLOWS_CLUSTER } from "./upgrades";

type GroupDraft = Draft<EksNodeGroupConfig, "aws_eks_node_group">;

export const nodeGroup = defineGenerator({
  type: "aws_eks_node_group",
  service: "eks",
  permissions: ["eks:ListNodegroups", "eks:DescribeNodegroup"],
  parents: [cluster],
  async list(aws, { name: clusterName }) {
    const input = { clusterName, maxResults: 100 };
    const names = await listAll(aws.client(EKSClient), paginateListNodegroups, input, (page) => page.nodegroups);
    return names.map((nodegroupName) => ({ clusterName, nodegroupName }));
  },
  importId: ({ clusterName, nodegroupName }) => joinId(":", clusterName, nodegroupName),
  owner: async (key, aws) => ifDeleting(await describe(key, aws)),
  read: describe,
  identify: ({ nodegroupName, nodegroupArn }) => ({ suffix: nodegroupName, exposes: { arn: nodegroupArn } }),
  config({ scalingConfig: scaling, updateConfig: update, launchTemplate: template, ...live }): GroupDraft {
    // EKS refuses an image type or a version beside the image of a launch template.
    const hasOwnImage = live.amiType === "CUSTOM";
    const isStock = update?.maxUnavailable === 1 && update.updateStrategy !== "MINIMAL";
    return {
      clusterName: live.clusterName,
      nodeGroupName: live.nodegroupName,
      nodeGroupNamePrefix: waive("the name is written in full"),
      nodeRoleArn: live.nodeRole,
      subnetIds: live.subnets,
      version: hasOwnImage ? undefined : live.version,
      releaseVersion: waive("EKS picks it for the version; a pinned release would undo patches and block upgrades"),
      amiType: hasOwnImage ? undefined : checked(live.amiType),
      capacityType: checked(live.capacityType === "ON_DEMAND" ? undefined : live.capacityType),
      instanceTypes: live.instanceTypes,
      diskSize: template ? undefined : live.diskSize,
      launchTemplate: template && {
        id: template.id,
        name: template.id ? undefined : template.name,
        version: template.version,
      },
      remoteAccess: {
        ec2SshKey: live.remoteAccess?.ec2SshKey,
        sourceSecurityGroupIds: live.remoteAccess?.sourceSecurityGroups,
      },
      scalingConfig: scaling && {
        minSize: scaling.minSize,
        maxSize: scaling.maxSize,
        desiredSize: scaling.desiredSize,
      },
      updateConfig: {
        maxUnavailable: isStock ? undefined : update?.maxUnavailable,
        maxUnavailablePercentage: update?.maxUnavailablePercentage,
        ...later({ updateStrategy: isStock ? undefined : update?.updateStrategy }),
      },
      nodeRepairConfig: live.nodeRepairConfig?.enabled ? repair(live.nodeRepairConfig) : undefined,
      labels: live.labels,
      taint: live.taints?.map(({ key, value, effect }) => ({ key, value, effect: checked(effect) })),
      forceUpdateVersion: waive("it only tells Terraform to upgrade nodes whose pods cannot be drained"),
      tags: live.tags,
    };
  },
  links: {
    clusterName: "aws_eks_cluster",
    nodeRoleArn: "aws_iam_role",
    subnetIds: "aws_subnet",
    "launchTemplate.id": "aws_launch_template",
    "remoteAccess.ec2SshKey": "aws_key_pair",
    "remoteAccess.sourceSecurityGroupIds": ["aws_security_group", "aws_default_security_group", "aws_vpc"],
  },
  ignore: ({ amiType, launchTemplate, updateConfig }, has) => ({
    version: amiType === "CUSTOM" ? undefined : FOLLOWS_CLUSTER,
    "launch_template[0].version": launchTemplate && MOVED_BY_DEPLOYMENTS,
    "scaling_config[0].desired_size": MOVED_BY_SCALING,
    update_config:
      updateConfig?.updateStrategy === "MINIMAL" && !has("update_config.update_strategy")
        ? guards("its update strategy")
        : undefined,
  }),
  arn: { kind: "eks:nodegroup" },
  terraformer: "eks",
  cloudFormation: { type: "AWS::EKS::Nodegroup", otherId: true, key: "{id|split /|join :}" },
  moves: {
    version: FOLLOWS_CLUSTER,
    release_version: FOLLOWS_CLUSTER,
    "scaling_config[0].desired_size": MOVED_BY_SCALING,
  },
});

async function describe(key: { clusterName: string | undefined; nodegroupName: string }, aws: Aws): Promise<Nodegroup> {
  return need((await aws.client(EKSClient).send(new DescribeNodegroupCommand(key))).nodegroup, "node group");
}

function repair(live: NodeRepairConfig): GroupDraft["nodeRepairConfig"] {
  return {
    enabled: live.enabled,
    maxParallelNodesRepairedCount: live.maxParallelNodesRepairedCount,
    maxParallelNodesRepairedPercentage: live.maxParallelNodesRepairedPercentage,
    maxUnhealthyNodeThresholdCount: live.maxUnhealthyNodeThresholdCount,
    maxUnhealthyNodeThresholdPercentage: live.maxUnhealthyNodeThresholdPercentage,
    nodeRepairConfigOverrides: live.nodeRepairConfigOverrides?.map((override) => ({
      nodeMonitoringCondition: override.nodeMonitoringCondition,
      nodeUnhealthyReason: override.nodeUnhealthyReason,
      minRepairWaitTimeMins: override.minRepairWaitTimeMins,
      repairAction: checked(override.repairAction),
    })),
  };
}
