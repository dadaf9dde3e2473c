import type { InitializeMiddleware, MiddlewareStack } from "@smithy/types";
import type { Aws, ClientClass } from "../../generators/kit";
import { leavesPartition } from "../../generators/regions";
import { iamAction } from "../../generators/tables/services";
import { CallError, callKey, notInPartition, type Call, type Reply, type Transport } from "./call";
import { Endpoints } from "./endpoints";
import { admitOnlyReads } from "./guard";
import { modelPages } from "./model-pages";

interface SdkClient {
  readonly config: { readonly serviceId: string };
  readonly middlewareStack: MiddlewareStack<object, object>;
}

function isSdkClient(client: object): client is SdkClient {
  return "middlewareStack" in client && "config" in client;
}

/** One account's SDK clients. Every call passes the read-only guard, and each distinct call is made once. */
export class Session {
  readonly endpoints = new Endpoints();
  private readonly clients = new Map<unknown, Map<string, object>>();
  private readonly calls = new Map<string, { call: Call; reply: Promise<Reply> }>();

  constructor(
    private readonly transport: Transport,
    private readonly clientConfig: object = {},
  ) {}

  client<Client extends object>(clientClass: ClientClass<Client>, region: string): Client {
    const byRegion = this.clients.get(clientClass) ?? new Map<string, object>();
    this.clients.set(clientClass, byRegion);
    const known = byRegion.get(region);
    if (known instanceof clientClass) return known;

    const client = new clientClass({ ...this.clientConfig, region });
    if (!isSdkClient(client)) throw new Error(`${clientClass.name} is not an SDK client`);
    client.middlewareStack.add(this.middleware(client.config.serviceId, region), {
      step: "initialize",
      priority: "high",
    });
    byRegion.set(region, client);
    return client;
  }

  port(account: string, partition: string, region: string): Aws {
    return {
      account,
      partition,
      region,
      client: (clientClass, other) => this.client(clientClass, other ?? region),
      pages: (request) => modelPages(request, (clientClass) => this.client(clientClass, request.region)),
    };
  }

  /** Every call so far, with its reply. */
  recording(): Promise<(Call & Reply)[]> {
    return Promise.all([...this.calls.values()].map(async ({ call, reply }) => ({ ...call, ...(await reply) })));
  }

  private middleware(service: string, region: string): InitializeMiddleware<object, object> {
    return (next, context) => async (args) => {
      const operation = String(context.commandName).replace(/Command$/, "");
      admitOnlyReads(operation, args.input);
      // Paginators reuse their input object for the next page.
      const call = { service, region, operation, input: { ...args.input } };
      if (leavesPartition(service, region)) throw new CallError(iamAction(service, operation), notInPartition, call);
      const key = callKey(call);
      const made = this.calls.get(key) ?? { call, reply: this.transport(call, async () => (await next(args)).output) };
      this.calls.set(key, made);
      const reply = await made.reply;
      this.endpoints.note(call, reply);
      if ("error" in reply) throw new CallError(iamAction(service, operation), reply.error, call);
      return { output: reply.output, response: undefined };
    };
  }
}
