import type { ApiRequest, ClientClass } from "../../generators/kit";
import { valuesAt } from "../../generators/kit/listed/fields";
import { CallError } from "./call";
import { modelClient, type ModelClient } from "./model-client";
import { operationOf, serviceModel } from "./service-model";

/** Every page of a call that a service model describes. */
export async function* modelPages(
  { api, operation, action, input }: ApiRequest,
  open: (clientClass: ClientClass<ModelClient>) => ModelClient,
): AsyncGenerator<object> {
  const model = serviceModel(api);
  const client = open(modelClient(model));
  const paths = Object.entries(operationOf(model, operation).tokens ?? {});
  // Some services mark their last page by repeating its token.
  const used = new Set<string>();
  let tokens = {};
  try {
    while (!used.has(JSON.stringify(tokens))) {
      used.add(JSON.stringify(tokens));
      const page = await client.call(operation, { ...input, ...tokens });
      yield page;
      tokens = Object.fromEntries(
        paths.flatMap(([member, path]) =>
          valuesAt(page, path.split("."))
            .slice(-1)
            .map((token) => [member, token]),
        ),
      );
    }
  } catch (error) {
    if (!(error instanceof CallError)) throw error;
    throw new CallError(action, error, error.call);
  }
}
