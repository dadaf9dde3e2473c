import { ApiGatewayV2Client } from "@aws-sdk/client-apigatewayv2";
import { listByToken, unsupported, type Aws, type Verdict } from "../kit";

interface PageRequest {
  readonly ApiId: string | undefined;
  readonly MaxResults: string;
  readonly NextToken: string | undefined;
}

/** Every part of one kind in an API, each with the API's id. */
export function partsOf<Part>(
  aws: Aws,
  ApiId: string | undefined,
  fetch: (client: ApiGatewayV2Client, input: PageRequest) => Promise<{ Items?: Part[]; NextToken?: string }>,
): Promise<(Part & { ApiId: string | undefined })[]> {
  return listByToken(
    (NextToken) => fetch(aws.client(ApiGatewayV2Client), { ApiId, MaxResults: "500", NextToken }),
    (page) => page.Items?.map((part) => ({ ...part, ApiId })),
    (page) => page.NextToken,
  );
}

export function quickCreated({ ApiGatewayManaged }: { ApiGatewayManaged?: boolean }): Verdict | undefined {
  return ApiGatewayManaged ? unsupported("quick create made it, and the provider refuses to import those") : undefined;
}
