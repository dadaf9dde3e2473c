import { ownedBy, type Verdict } from "../kit/verdict";

interface TagRule {
  readonly owner: string;
  /** Whole keys, or prefixes that end in a slash. */
  readonly keys: readonly string[];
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
];

const anyKey = rules.flatMap(({ keys }) => keys);

/** The controller whose tag an object carries. */
export function ownerByTags(type: string, tags: ReadonlyMap<string, string>): Verdict | undefined {
  const present = [...tags.keys()].filter((tag) => anyKey.some((key) => tag.startsWith(key))).sort();
  if (present.length === 0) return undefined;
  for (const { owner, keys, types } of rules) {
    if (types && !types.includes(type)) continue;
    const tag = present.find((tag) => keys.some((key) => (key.endsWith("/") ? tag.startsWith(key) : tag === key)));
    if (tag !== undefined) return ownedBy(owner, `it has the tag ${tag}`);
  }
  return undefined;
}
