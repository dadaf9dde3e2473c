import {
  IAMClient,
  paginateGetAccountAuthorizationDetails,
  type EntityType,
  type GetAccountAuthorizationDetailsResponse,
} from "@aws-sdk/client-iam";
import { json, listAll, type Aws, type JsonText } from "../kit";

/** Every entity of one kind, with its inline and attached policies. */
export function authorizationDetails<Item>(
  aws: Aws,
  kind: EntityType,
  items: (page: GetAccountAuthorizationDetailsResponse) => Item[] | undefined,
): Promise<Item[]> {
  const input = { Filter: [kind], MaxItems: 1000 };
  return listAll(aws.client(IAMClient), paginateGetAccountAuthorizationDetails, input, items);
}

/** IAM returns its documents percent-encoded. */
export function policyDocument(encoded: string | undefined): JsonText | undefined {
  return json(encoded && decodeURIComponent(encoded));
}
