import type { InitializeMiddleware, MiddlewareStack } from "@smithy/types";
import type { Aws, ClientClass } from "../../generators/kit";
import { leavesPartition } from "../../generators/regions";
import { iamAction } from "../../generators/tables/services";
import { CallError, callKey, notInPartition, type Call, type Reply, type Transport } from "./call";
import type { Checkpoint } from "./checkpoint";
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

interface Made {
  readonly call: Call;
  readonly reply: Promise<Reply>;
  /** The reply is that of an earlier run. */
  readonly isRecalled?: true;
}

/** One account's SDK clients. Every call passes the read-only guard, and each distinct call is made once. */
export class Session {
  readonly endpoints = new Endpoints();
  /** Keeps the replies to the resumable ports' calls. */
  checkpoint?: Checkpoint;
  private readonly clients = new Map<unknown, Map<string, object>>();
  private readonly calls = new Map<string, Made>();

  constructor(
    private readonly transport: Transport,
    private readonly clientConfig: object = {},
  ) {}

  client<Client extends object>(clientClass: ClientClass<Client>, region: string, isResumable = false): Client {
    const key = `${region} ${isResumable}`;
    const byRegion = this.clients.get(clientClass) ?? new Map<string, object>();
    this.clients.set(clientClass, byRegion);
    const known = byRegion.get(key);
    if (known instanceof clientClass) return known;

    const client = new clientClass({ ...this.clientConfig, region });
    if (!isSdkClient(client)) throw new Error(`${clientClass.name} is not an SDK client`);
    client.middlewareStack.add(this.middleware(client.config.serviceId, region, isResumable), {
      step: "initialize",
      priority: "high",
    });
    byRegion.set(key, client);
    return client;
  }

  port(account: string, partition: string, region: string): Aws {
    return { account, partition, region, ...this.callers(region, false) };
  }

  /** A port for the details of an object that `live` has listed. An unfinished scan's replies may answer its calls. */
  resumablePort(live: Aws): Aws {
    return this.checkpoint ? { ...live, ...this.callers(live.region, true), live } : live;
  }

  private callers(region: string, isResumable: boolean): Pick<Aws, "client" | "pages"> {
    return {
      client: (clientClass, other) => this.client(clientClass, other ?? region, isResumable),
      pages: (request) => modelPages(request, (clientClass) => this.client(clientClass, request.region, isResumable)),
    };
  }

  /** Every call so far, with its reply. */
  recording(): Promise<(Call & Reply)[]> {
    return Promise.all([...this.calls.values()].map(async ({ call, reply }) => ({ ...call, ...(await reply) })));
  }

  private middleware(service: string, region: string, isResumable: boolean): InitializeMiddleware<object, object> {
    return (next, context) => async (args) => {
      const operation = String(context.commandName).replace(/Command$/, "");
      admitOnlyReads(operation, args.input);
      // Paginators reuse their input object for the next page.
      const call = { service, region, operation, input: { ...args.input } };
      if (leavesPartition(service, region)) throw new CallError(iamAction(service, operation), notInPartition, call);
      const reply = await this.once(call, async () => (await next(args)).output, isResumable);
      this.endpoints.note(call, reply);
      if ("error" in reply) throw new CallError(iamAction(service, operation), reply.error, call);
      return { output: reply.output, response: undefined };
    };
  }

  private once(call: Call, send: () => Promise<object>, isResumable: boolean): Promise<Reply> {
    const key = callKey(call);
    const known = this.calls.get(key);
    if (known && (isResumable || !known.isRecalled)) return known.reply;
    const checkpoint = isResumable && namesObject(call) ? this.checkpoint : undefined;
    const output = checkpoint?.recall(key);
    const made: Made = output
      ? { call, reply: Promise.resolve({ output }), isRecalled: true }
      : { call, reply: this.transport(call, checkpoint ? keeping(checkpoint, key, send) : send) };
    this.calls.set(key, made);
    return made.reply;
  }
}

/** A call that names nothing lists the whole account, which is always asked again. */
function namesObject({ input }: Call): boolean {
  return !hasPageToken(input) && Object.values(input).some((value) => ["string", "object"].includes(typeof value));
}

/** Errors are not kept, and nor is one page of several, since its token may not last. */
function keeping(checkpoint: Checkpoint, key: string, send: () => Promise<object>): () => Promise<object> {
  return async () => {
    const output = await send();
    if (!hasPageToken(output)) checkpoint.keep(key, output);
    return output;
  };
}

function hasPageToken(message: object): boolean {
  return Object.entries(message).some(([name, value]) => value && /token|marker|position|^next|^start/i.test(name));
}
