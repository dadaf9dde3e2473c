import {
  ApplicationAutoScalingClient,
  paginateDescribeScalableTargets,
  paginateDescribeScalingPolicies,
  paginateDescribeScheduledActions,
  ServiceNamespace,
} from "@aws-sdk/client-application-auto-scaling";
import { groupBy, joinId, listAll, shared, unlessAbsent, type Aws } from "../kit";

interface OnTarget {
  readonly ServiceNamespace?: string | undefined;
  readonly ResourceId?: string | undefined;
  readonly ScalableDimension?: string | undefined;
}

export function targetId(item: OnTarget): string | undefined {
  return joinId("/", item.ServiceNamespace, item.ResourceId, item.ScalableDimension);
}

export const allTargets = shared(async (aws) => {
  const client = aws.client(ApplicationAutoScalingClient);
  const targets = Object.values(ServiceNamespace).map((namespace) =>
    // A region rejects the namespace of a service that it lacks.
    unlessAbsent(
      listAll(
        client,
        paginateDescribeScalableTargets,
        { ServiceNamespace: namespace, MaxResults: 50 },
        (page) => page.ScalableTargets,
      ),
      "ValidationException",
    ),
  );
  return (await Promise.all(targets)).flatMap((found) => found ?? []);
});

/** Lists only the namespaces that hold a target. */
function byTarget<Item extends OnTarget>(
  list: (client: ApplicationAutoScalingClient, namespace: ServiceNamespace | undefined) => Promise<Item[]>,
): (aws: Aws) => Promise<Map<string | undefined, Item[]>> {
  return shared(async (aws) => {
    const namespaces = new Set((await allTargets(aws)).map((target) => target.ServiceNamespace));
    const client = aws.client(ApplicationAutoScalingClient);
    return groupBy((await Promise.all([...namespaces].map((namespace) => list(client, namespace)))).flat(), targetId);
  });
}

export const policiesByTarget = byTarget((client, namespace) =>
  listAll(
    client,
    paginateDescribeScalingPolicies,
    { ServiceNamespace: namespace, MaxResults: 10 },
    (page) => page.ScalingPolicies,
  ),
);

export const schedulesByTarget = byTarget((client, namespace) =>
  listAll(
    client,
    paginateDescribeScheduledActions,
    { ServiceNamespace: namespace, MaxResults: 50 },
    (page) => page.ScheduledActions,
  ),
);
