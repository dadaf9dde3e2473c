import {
  APIGatewayClient,
  GetStagesCommand,
  paginateGetResources,
  type Resource,
  type Stage,
} from "@aws-sdk/client-api-gateway";
import { listAll, type Aws } from "../kit";

/** Each resource comes with its methods, their integrations and all their responses. */
export function resourcesOf(aws: Aws, restApiId: string): Promise<Resource[]> {
  const input = { restApiId, embed: ["methods"], limit: 500 };
  return listAll(aws.client(APIGatewayClient), paginateGetResources, input, (page) => page.items);
}

export async function stagesOf(aws: Aws, restApiId: string): Promise<Stage[]> {
  return (await aws.client(APIGatewayClient).send(new GetStagesCommand({ restApiId }))).item ?? [];
}
