import { joinId } from "../kit";

/** What names a method, and so its integration and their responses too. */
export interface MethodKey {
  readonly restApiId: string;
  readonly resourceId: string | undefined;
  readonly httpMethod: string;
}

export function methodId({ restApiId, resourceId, httpMethod }: MethodKey): string | undefined {
  return joinId("/", restApiId, resourceId, httpMethod);
}

export const METHOD_KEY_LINKS = {
  restApiId: "aws_api_gateway_rest_api",
  resourceId: ["aws_api_gateway_resource", "aws_api_gateway_rest_api"],
};

/** Models are known by a name that is unique only within their API, so they cannot be references. */
export function modelsFirst(
  { restApiId }: MethodKey,
  models: Record<string, string> | undefined,
): { type: string; importId: string }[] {
  return [...new Set(Object.values(models ?? {}))].map((name) => ({
    type: "aws_api_gateway_model",
    importId: `${restApiId}/${name}`,
  }));
}
