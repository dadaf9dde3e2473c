import { ownedBy, type Verdict } from "../kit/verdict";

interface TagRule {
  readonly owner: string;
  /** Whole keys, or prefixes that end in a slash. */
  readonly keys: readonly string[];
  /** Where the key has other values too, the one that means ownership. */
  readonly value?: string;
  /** Where the user's objects keep the tag too, the Name tags of those that are the owner's. */
  readonly name?: RegExp;
  /** Where users copy the tag onto their own resources, the types on which it means ownership. */
  readonly types?: readonly string[];
}

const launched = ["aws_instance", "aws_ebs_volume", "aws_network_interface"];
const fleet = [...launched, "aws_launch_template", "aws_launch_configuration", "aws_autoscaling_group"];

/** The more particular owner comes first: a node group's instances carry Auto Scaling's tag as well. */
const rules: readonly TagRule[] = [
  { owner: "EKS", keys: ["eks:nodegroup-name"], types: fleet },
  { owner: "EKS", keys: ["aws:eks:cluster-name"], types: [...launched, "aws_security_group"] },
  {
    owner: "Karpenter",
    keys: ["karpenter.sh/nodepool", "karpenter.sh/nodeclaim", "karpenter.k8s.aws/ec2nodeclass"],
    types: [...fleet, "aws_iam_instance_profile"],
  },
  { owner: "Batch", keys: ["AWSBatchServiceTag"], types: fleet },
  { owner: "Elastic Beanstalk", keys: ["elasticbeanstalk:environment-id"] },
  { owner: "EMR", keys: ["aws:elasticmapreduce:job-flow-id"] },
  { owner: "Auto Scaling", keys: ["aws:autoscaling:groupName"] },
  { owner: "EC2 Fleet", keys: ["aws:ec2:fleet-id", "aws:ec2spot:fleet-request-id"] },
  { owner: "EBS CSI driver", keys: ["ebs.csi.aws.com/cluster", "kubernetes.io/created-for/"] },
  { owner: "AWS Load Balancer Controller", keys: ["elbv2.k8s.aws/cluster", "ingress.k8s.aws/", "service.k8s.aws/"] },
  { owner: "EKS Auto Mode", keys: ["ingress.eks.amazonaws.com/", "service.eks.amazonaws.com/"] },
  { owner: "Kubernetes", keys: ["kubernetes.io/service-name"] },
  {
    owner: "GuardDuty",
    keys: ["GuardDutyManaged"],
    types: ["aws_vpc_endpoint", "aws_security_group", "aws_eks_addon"],
  },
  { owner: "ECS Express Mode", keys: ["AmazonECSManaged"], types: ["aws_lb", "aws_lb_target_group"] },
  { owner: "AWS Controllers for Kubernetes", keys: ["services.k8s.aws/controller-version", "eks:controller-version"] },
  { owner: "Crossplane", keys: ["crossplane-kind"] },
  { owner: "Cluster API", keys: ["sigs.k8s.io/cluster-api-provider-aws/cluster/"], value: "owned" },
  { owner: "kOps", keys: ["kops.k8s.io/instancegroup"], types: fleet },
  // All else that eksctl makes is in its stacks. Users copy its tags onto networks of their own.
  {
    owner: "eksctl",
    keys: ["alpha.eksctl.io/eksctl-version"],
    types: ["aws_iam_openid_connect_provider", "aws_cloudformation_stack"],
  },
  { owner: "Firewall Manager", keys: ["FMManaged"], value: "true" },
  // A recovered instance keeps the tag when it becomes the user's production server.
  {
    owner: "Elastic Disaster Recovery",
    keys: ["AWSElasticDisasterRecoveryManaged"],
    types: ["aws_launch_template", "aws_security_group"],
  },
  {
    owner: "Elastic Disaster Recovery",
    keys: ["AWSElasticDisasterRecoveryManaged"],
    name: /^AWS Elastic Disaster Recovery (Replication|Conversion) /,
    types: launched,
  },
  {
    owner: "Application Migration Service",
    keys: ["AWSApplicationMigrationServiceManaged"],
    name: /^AWS Application Migration Service (Replication|Conversion) /,
    types: launched,
  },
  {
    owner: "Image Builder",
    keys: ["Ec2ImageBuilderArn"],
    name: /^(Build|Test) instance for /,
    types: ["aws_instance"],
  },
];

const anyKey = rules.flatMap(({ keys }) => keys);

/** The controller whose tag an object carries. */
export function ownerByTags(type: string, tags: ReadonlyMap<string, string>): Verdict | undefined {
  const present = [...tags.keys()].filter((tag) => anyKey.some((key) => tag.startsWith(key))).sort();
  for (const { owner, keys, value, name, types } of present.length > 0 ? rules : []) {
    if ((types && !types.includes(type)) || (name && !name.test(tags.get("Name") ?? ""))) continue;
    const tag = present
      .filter((tag) => value === undefined || tags.get(tag) === value)
      .find((tag) => keys.some((key) => (key.endsWith("/") ? tag.startsWith(key) : tag === key)));
    if (tag !== undefined) return ownedBy(owner, `it has the tag ${tag}`);
  }
  return kopsOwner(tags);
}

/** Users set each of these two tags themselves. kOps sets both, and its clusters are named as domains, which EKS's cannot be. */
function kopsOwner(tags: ReadonlyMap<string, string>): Verdict | undefined {
  const cluster = tags.get("KubernetesCluster");
  if (!cluster?.includes(".") || tags.get(`kubernetes.io/cluster/${cluster}`) !== "owned") return undefined;
  return ownedBy("kOps", `it has the tags KubernetesCluster and kubernetes.io/cluster/${cluster}=owned`);
}
