import { CognitoUserGroup } from "@cdktf/provider-aws/lib/cognito-user-group";
import type { Construct } from "constructs";
import { CognitoUserPool } from "../../aws/cognito-user-pool";

export function cognito(scope: Construct) {
  const shoppers = new CognitoUserPool(scope, "shoppers", { name: "shoppers", lifecycle: { preventDestroy: true } });

  new CognitoUserGroup(scope, "shoppers_support", {
    name: "support",
    userPoolId: shoppers.id,
    precedence: 3,
  });
}
