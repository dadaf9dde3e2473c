/**
 * Stands between Terraform and the provider, and passes on their gRPC calls. It tells which import the provider is
 * working on, and it starts the provider again after a crash, so that one plan gets through any number of crashes.
 */
import { once } from "node:events";
import { connect, createServer, type ClientHttp2Session } from "node:http2";
import { connect as dial } from "node:net";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { rig } from "../../__tests__/rig/env";
import { HANDSHAKE } from "../../__tests__/rig/provider";
import { type Daemon, startDaemon } from "../rig/daemon";

/** The provider retries some reads for minutes. */
const MAX_READ_SECONDS = 8;

const SERVICE = "/tfplugin5.Provider/";

export interface Watcher {
  /** An import with the id `markedId(n)` begins. Gives the object's real id. */
  onImport(n: number): string;
  /** The provider failed on the latest import. */
  onFailure(kind: "crash" | "timeout", detail: string): void;
}

export const markedId = (n: number): string => `marked-import-${n}-`;

/** Of a field that a protobuf message holds twice, the later counts. An import's id is field 2. */
function withId(request: Buffer, id: string): Buffer {
  const text = Buffer.from(id);
  const length = text.length < 128 ? [text.length] : [(text.length % 128) + 128, text.length >> 7];
  const frame = Buffer.concat([request, Buffer.from([0x12, ...length]), text]);
  frame.writeUInt32BE(frame.length - 5, 1);
  return frame;
}

class Provider {
  private running?: { daemon: Daemon; session: ClientHttp2Session };
  private configuration?: Buffer;
  private schema?: Buffer;

  constructor(
    private readonly env: NodeJS.ProcessEnv,
    private readonly watcher: Watcher,
  ) {}

  /** The provider's answer, or `undefined` if it crashed or took too long. */
  async ask(method: string, request: Buffer): Promise<Buffer | undefined> {
    if (method === "GetSchema" && this.schema) return this.schema;
    const { daemon, session } = this.running ?? (await this.start());
    const isRead = method === "ImportResourceState" || method === "ReadResource";
    const signal = isRead ? AbortSignal.timeout(MAX_READ_SECONDS * 1000) : undefined;
    const headers = {
      ":method": "POST",
      ":path": SERVICE + method,
      "content-type": "application/grpc",
      te: "trailers",
    };
    const answer = await buffer(session.request(headers, { signal }).end(request)).catch(() => Buffer.alloc(0));
    if (answer.length > 0) {
      if (method === "GetSchema") this.schema = answer;
      if (method === "Configure") this.configuration = request;
      return answer;
    }
    if (signal?.aborted) this.watcher.onFailure("timeout", "");
    else await this.bury(daemon);
    return undefined;
  }

  async stop(): Promise<void> {
    this.running?.session.destroy();
    await this.running?.daemon.stop();
    this.running = undefined;
  }

  private async start(): Promise<NonNullable<Provider["running"]>> {
    const daemon = await startDaemon([(await rig()).provider], { ...this.env, ...HANDSHAKE });
    const [, , , socket = ""] = daemon.greeting.split("|");
    const session = connect("http://localhost", { createConnection: () => dial(socket) }).on("error", () => undefined);
    const running = (this.running = { daemon, session });
    if (this.configuration) await this.ask("Configure", this.configuration);
    return running;
  }

  private async bury(daemon: Daemon): Promise<void> {
    // The stack trace may arrive after the connection has closed.
    await sleep(200);
    this.watcher.onFailure(
      "crash",
      /^panic: [^]*?internal\/service\/(\S+)\.go:(\d+)/m.exec(daemon.log())?.slice(1).join(".go:") ?? "",
    );
    await this.stop();
  }
}

/** Gives the environment that makes Terraform use the relay. Terraform must plan one resource at a time. */
export async function startRelay(
  env: NodeJS.ProcessEnv,
  watcher: Watcher,
): Promise<{ env: Record<string, string>; stop(): Promise<void> }> {
  const provider = new Provider(env, watcher);
  const server = createServer({ maxSessionMemory: 256 }).on("stream", (stream, headers) => {
    const respond = (status: string, answer?: Buffer): void => {
      if (stream.destroyed) return;
      stream.respond({ "content-type": "application/grpc" }, { waitForTrailers: true });
      stream.once("wantTrailers", () => stream.sendTrailers({ "grpc-status": status })).end(answer);
    };
    stream.on("error", () => undefined);
    const path = headers[":path"] ?? "";
    // Terraform does without the plugin's other services, such as its log, when they are unimplemented.
    if (!path.startsWith(SERVICE)) return respond("12");
    void buffer(stream).then(async (request) => {
      const method = path.slice(SERVICE.length);
      const n = method === "ImportResourceState" ? /marked-import-(\d+)-/.exec(request.toString())?.[1] : undefined;
      const answer = await provider.ask(method, n ? withId(request, watcher.onImport(Number(n))) : request);
      respond(answer ? "0" : "2", answer);
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const Addr = { Network: "tcp", String: `127.0.0.1:${z.object({ port: z.number() }).parse(server.address()).port}` };
  const aws = { Protocol: "grpc", ProtocolVersion: 5, Pid: process.pid, Test: true, Addr };
  return {
    env: {
      TF_REATTACH_PROVIDERS: JSON.stringify({ "registry.terraform.io/hashicorp/aws": aws }),
      TF_CLI_ARGS_plan: "-parallelism=1",
    },
    async stop() {
      server.close();
      await provider.stop();
    },
  };
}
