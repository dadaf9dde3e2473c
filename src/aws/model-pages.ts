import type { ApiRequest, ClientClass } from "../../generators/kit";
import { valuesAt } from "../../generators/kit/listed/fields";
import { CallError } from "./call";
import { modelClient, type ModelClient } from "./model-client";
import { operationOf, serviceModel } from "./service-model";

/** Every page of a call that a service model describes. There are none in a region that lacks the service. */
export async function* modelPages(
  { api, operation, action, input, region }: ApiRequest,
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
    // Where AWS does publish an endpoint, a host that does not resolve is a fault of the network.
    if (error.name === "ENOTFOUND" && used.size === 1 && !model.regions.includes(region)) return;
    throw new CallError(action, error);
  }
}
