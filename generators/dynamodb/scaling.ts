import {
  ApplicationAutoScalingClient,
  paginateDescribeScalableTargets,
  type ScalableDimension,
  type ServiceNamespace,
} from "@aws-sdk/client-application-auto-scaling";
import { groupBy, listAll, shared, type Aws } from "../kit";

/** Finds what Application Auto Scaling moves on a resource such as `table/orders`, its indexes included. */
export function scaledDimensions(
  namespace: ServiceNamespace,
): (aws: Aws, resourceId: string) => Promise<Set<ScalableDimension | undefined>> {
  const targetsByResource = shared(async (aws) => {
    const targets = await listAll(
      aws.client(ApplicationAutoScalingClient),
      paginateDescribeScalableTargets,
      { ServiceNamespace: namespace, MaxResults: 50 },
      (page) => page.ScalableTargets,
    );
    return groupBy(targets, ({ ResourceId }) => ResourceId?.split("/", 2).join("/"));
  });
  return async (aws, resourceId) =>
    new Set((await targetsByResource(aws)).get(resourceId)?.map((target) => target.ScalableDimension));
}
