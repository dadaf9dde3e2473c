import { defineListed } from "../kit";
import { userPool } from "./list-cognito";

export const userPoolDomain = defineListed({
  type: "aws_cognito_user_pool_domain",
  service: "cognito",
  api: "cognito-idp",
  parents: [userPool],
  parentFields: ["Id"],
  operation: "DescribeUserPool",
  input: { UserPoolId: "{parent.Id}" },
  // A pool may have one of each.
  items: ["UserPool.Domain", "UserPool.CustomDomain"],
  id: "{item}",
  name: "{item}",
});
