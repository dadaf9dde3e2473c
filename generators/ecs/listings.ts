import {
  DescribeClustersCommand,
  DescribeServicesCommand,
  ECSClient,
  paginateListClusters,
  paginateListServices,
  type Service,
} from "@aws-sdk/client-ecs";
import { beingDeleted, inBatches, listAll, shared, unlessAbsent, type Aws, type Verdict } from "../kit";

/** ECS listings that several generators read. */

export const SERVICE_PERMISSIONS = ["ecs:ListClusters", "ecs:ListServices", "ecs:DescribeServices"];

const clusterArns = shared((aws) =>
  listAll(aws.client(ECSClient), paginateListClusters, { maxResults: 100 }, (page) => page.clusterArns),
);

export const allClusters = shared(async (aws) =>
  inBatches(await clusterArns(aws), 100, async (clusters) => {
    const command = new DescribeClustersCommand({ clusters, include: ["TAGS", "SETTINGS", "CONFIGURATIONS"] });
    return (await aws.client(ECSClient).send(command)).clusters;
  }),
);

export async function servicesOf(aws: Aws, cluster: string | undefined): Promise<Service[]> {
  const client = aws.client(ECSClient);
  const arns = await listAll(client, paginateListServices, { cluster, maxResults: 100 }, (page) => page.serviceArns);
  return inBatches(arns, 10, async (services) => {
    return (await client.send(new DescribeServicesCommand({ cluster, services, include: ["TAGS"] }))).services;
  });
}

export const allServices = shared(async (aws) => {
  const listings = (await clusterArns(aws)).map((arn) =>
    unlessAbsent(servicesOf(aws, arn), "ClusterNotFoundException"),
  );
  return (await Promise.all(listings)).flatMap((services) => services ?? []);
});

/** ECS goes on describing what was deleted. */
export function deleted({ status }: { status?: string }): Verdict | undefined {
  const isGone = status === "INACTIVE" || status === "DRAINING" || status === "DEPROVISIONING";
  return isGone ? beingDeleted(`its status is ${status}`) : undefined;
}
