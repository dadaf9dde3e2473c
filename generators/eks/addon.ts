import {
  DescribeAddonCommand,
  DescribePodIdentityAssociationCommand,
  EKSClient,
  paginateListAddons,
  type Addon,
} from "@aws-sdk/client-eks";
import type { EksAddonConfig } from "@cdktf/provider-aws/lib/eks-addon";
import {
  defineGenerator,
  exactJson,
  joinId,
  later,
  listAll,
  need,
  related,
  unless,
  waive,
  type Aws,
  type Draft,
} from "../kit";
import { cluster } from "./cluster";
import { ifDeleting } from "./status";
import { FOLLOWS_CLUSTER } from "./upgrades";

export const addon = defineGenerator({
  type: "aws_eks_addon",
  service: "eks",
  permissions: ["eks:ListAddons", "eks:DescribeAddon", "eks:DescribePodIdentityAssociation"],
  parents: [cluster],
  async list(aws, { name: clusterName }) {
    const input = { clusterName, maxResults: 100 };
    const names = await listAll(aws.client(EKSClient), paginateListAddons, input, (page) => page.addons);
    return names.map((addonName) => ({ clusterName, addonName }));
  },
  importId: ({ clusterName, addonName }) => joinId(":", clusterName, addonName),
  owner: async (key, aws) => ifDeleting(await describe(key, aws)),
  async read(key, aws) {
    const live = await describe(key, aws);
    const identities = (live.podIdentityAssociations ?? []).map(async (arn) => {
      const input = { clusterName: key.clusterName, associationId: arn.split("/").at(-1) };
      const call = aws.client(EKSClient).send(new DescribePodIdentityAssociationCommand(input));
      return need((await related("its pod identity association", call)).association, "pod identity association");
    });
    return { ...live, identities: await Promise.all(identities) };
  },
  identify: ({ addonName, addonArn }) => ({ suffix: addonName, exposes: { arn: addonArn } }),
  config: (live): Draft<EksAddonConfig, "aws_eks_addon"> => ({
    clusterName: live.clusterName,
    addonName: live.addonName,
    addonVersion: live.addonVersion,
    // The values may also be YAML.
    configurationValues: exactJson(live.configurationValues),
    serviceAccountRoleArn: live.serviceAccountRoleArn,
    podIdentityAssociation: live.identities.map(({ serviceAccount, roleArn }) => ({ serviceAccount, roleArn })),
    ...later({ namespaceConfig: { namespace: unless(live.namespaceConfig?.namespace, "kube-system") } }),
    preserve: waive("it only tells Terraform to leave the software running when it deletes the add-on"),
    resolveConflictsOnCreate: waive("it belongs to one request, and AWS does not keep it"),
    resolveConflictsOnUpdate: waive("it belongs to one request, and AWS does not keep it"),
    tags: live.tags,
  }),
  links: {
    clusterName: "aws_eks_cluster",
    serviceAccountRoleArn: "aws_iam_role",
    "podIdentityAssociation.roleArn": "aws_iam_role",
  },
  ignore: () => ({ addon_version: FOLLOWS_CLUSTER }),
  arn: { kind: "eks:addon" },
  cloudFormation: { type: "AWS::EKS::Addon", otherId: true, key: "{parts|join :}" },
  moves: { addon_version: FOLLOWS_CLUSTER },
});

async function describe(key: { clusterName: string | undefined; addonName: string }, aws: Aws): Promise<Addon> {
  return need((await aws.client(EKSClient).send(new DescribeAddonCommand(key))).addon, "add-on");
}
