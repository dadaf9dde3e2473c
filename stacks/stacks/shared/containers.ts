import type { Construct } from "constructs";
import { EcrRepository } from "../../aws/ecr-repository";
import { mapKeys } from "../../lib/tables";

export function addContainers(scope: Construct) {
  const shopRepositories = mapKeys(
    ["billing", "orders", "shipping"],
    (key) =>
      new EcrRepository(scope, `shop_${key}`, {
        name: `shop/${key}`,
        imageTagMutability: "IMMUTABLE",
        imageScanningConfiguration: { scanOnPush: true },
        lifecycle: { preventDestroy: true },
      }),
  );

  return { shopRepositories };
}

export type Containers = ReturnType<typeof addContainers>;
