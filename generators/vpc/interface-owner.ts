import type { NetworkInterface } from "@aws-sdk/client-ec2";
import { ownedWithInstance } from "../ec2/owners";
import { ownedBy, ownedByAnotherAccount, type Aws, type Verdict } from "../kit";

/** Compared as text: the SDK's enum lacks or misspells values that AWS returns. Any other type is a service's. */
const userTypes = new Set(["interface", "efa", "efa-only"]);

const serviceByType = new Map([
  ["nat_gateway", "NAT gateway"],
  ["natGateway", "NAT gateway"],
  ["load_balancer", "Elastic Load Balancing"],
  ["network_load_balancer", "Elastic Load Balancing"],
  ["gateway_load_balancer", "Elastic Load Balancing"],
  ["vpc_endpoint", "VPC endpoint"],
  ["gateway_load_balancer_endpoint", "VPC endpoint"],
  ["transit_gateway", "transit gateway"],
  ["lambda", "Lambda"],
  ["efs", "EFS"],
  ["trunk", "ECS or EKS"],
  ["branch", "ECS or EKS"],
  ["quicksight", "QuickSight"],
  ["global_accelerator_managed", "Global Accelerator"],
  ["api_gateway_managed", "API Gateway"],
]);

/** The whole form that each service writes, so that a user's "ELB test" stays the user's. */
const serviceByDescription: readonly (readonly [RegExp, string])[] = [
  [/^Interface for NAT Gateway nat-/, "NAT gateway"],
  [/^ELB (app|net|gwy)\//, "Elastic Load Balancing"],
  [/^AWS Lambda VPC ENI/, "Lambda"],
  [/^VPC Endpoint Interface vpce-/, "VPC endpoint"],
  [/^(RDSNetworkInterface$|Network interface for DBProxy )/, "RDS"],
  [/^(EFS mount target for fs-|Mount target fsmt-)/, "EFS"],
  [/^arn:[\w-]+:ecs:[\w-]+:\d+:attachment\//, "ECS"],
  [/^Amazon EKS \S+$/, "EKS"],
  [/^aws-K8S-/, "Amazon VPC CNI"],
  [/^DMSNetworkInterface$/, "DMS"],
  [/^QuickSightarn:/, "QuickSight"],
  [/^RedshiftNetworkInterface$/, "Redshift"],
  [/^AWS ElasticMapReduce$/, "EMR"],
];

const serviceByTag = new Map([
  ["AmazonFSx.FileSystemId", "FSx"],
  ["node.k8s.amazonaws.com/instance_id", "Amazon VPC CNI"],
  ["cluster.k8s.amazonaws.com/name", "Amazon VPC CNI"],
  ["eks:eni:owner", "Amazon VPC CNI"],
]);

const serviceByRequester = new Map([
  ["amazon-elb", "Elastic Load Balancing"],
  ["amazon-rds", "RDS"],
  ["amazon-elasticache", "ElastiCache"],
  ["amazon-redshift", "Redshift"],
]);

/** Who manages an interface, if not the user. Needs `ec2:DescribeInstances` for one that is attached to an instance. */
export async function interfaceOwner(eni: NetworkInterface, aws: Aws): Promise<Verdict | undefined> {
  return ownedByAnotherAccount(eni.OwnerId, aws.account) ?? interfaceService(eni) ?? (await instanceOwner(eni, aws));
}

/** The AWS service that manages an interface, judged from the interface alone. */
export function interfaceService(eni: NetworkInterface): Verdict | undefined {
  const type: string = eni.InterfaceType ?? "interface";
  const tag = eni.TagSet?.find(({ Key }) => Key && serviceByTag.has(Key))?.Key;
  const described = serviceByDescription.find(([form]) => form.test(eni.Description ?? ""))?.[1];
  const holder = eni.Attachment?.InstanceOwnerId;
  const service =
    serviceByType.get(type) ??
    serviceByTag.get(tag ?? "") ??
    described ??
    serviceByRequester.get(eni.RequesterId ?? "") ??
    eni.Operator?.Principal ??
    "an AWS service";

  if (!userTypes.has(type)) return ownedBy(service, `its InterfaceType is ${type}`);
  if (eni.Operator?.Managed) return ownedBy(service, "its Operator.Managed is true");
  if (eni.RequesterManaged) return ownedBy(service, `it is managed by requester ${eni.RequesterId ?? "unknown"}`);
  if (holder && eni.OwnerId && holder !== eni.OwnerId) return ownedBy(service, `it is attached by ${holder}`);
  if (tag) return ownedBy(service, `it has the tag ${tag}`);
  return described ? ownedBy(service, `its description is "${eni.Description}"`) : undefined;
}

/** A primary interface that outlives its instance was made separately, so it is the user's. */
async function instanceOwner({ Attachment: attachment }: NetworkInterface, aws: Aws): Promise<Verdict | undefined> {
  if (!attachment?.InstanceId) return undefined;
  if (attachment.DeviceIndex === 0 && !attachment.NetworkCardIndex && attachment.DeleteOnTermination !== false) {
    return ownedBy(`instance ${attachment.InstanceId}`, "it is the instance's primary interface");
  }
  return ownedWithInstance(attachment.InstanceId, aws);
}
