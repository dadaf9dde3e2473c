import { IamRole } from "@cdktf/provider-aws/lib/iam-role";
import { IamRolePolicy } from "@cdktf/provider-aws/lib/iam-role-policy";
import type { Construct } from "constructs";
import { SnsTopic } from "../../aws/sns-topic";
import type { Containers } from "./containers";

export function addResources(scope: Construct, containers: Containers) {
  const shopBuild = new IamRole(scope, "shop_build", {
    name: "shop-build",
    assumeRolePolicy: JSON.stringify({
      Version: "2012-10-17",
      Statement: [
        {
          Effect: "Allow",
          Principal: { Service: "codebuild.amazonaws.com" },
          Action: "sts:AssumeRole",
        },
      ],
    }),
  });

  new IamRolePolicy(scope, "shop_build_push_images", {
    role: shopBuild.name,
    name: "push-images",
    policy: JSON.stringify({
      Version: "2012-10-17",
      Statement: [
        {
          Effect: "Allow",
          Action: ["ecr:PutImage", "ecr:UploadLayerPart"],
          Resource: [
            containers.shopRepositories.billing.arn,
            containers.shopRepositories.orders.arn,
            containers.shopRepositories.shipping.arn,
          ],
        },
      ],
    }),
  });

  new SnsTopic(scope, "shop_on_call", { name: "shop-on-call" });
}
