import { createServer, type IncomingMessage, request as httpRequest, type Server } from "node:http";
import { buffer } from "node:stream/consumers";
import { asCborReply, asJsonRequest } from "./cbor";
import type { Call, Handler } from "./mend";
import { failure, Reply } from "./reply";
import type { AwsRequest, WireRequest } from "./request";

/** Sends a request to moto. What moto lacks or crashes on comes back as a 400, which no client retries. */
export async function askMoto(motoUrl: string, accountId: string, request: AwsRequest): Promise<Reply> {
  const { method, path, bytes } = request;
  const { expect, "transfer-encoding": encoding, ...kept } = request.headers;
  const headers = { ...kept, "content-length": bytes.length, "x-moto-account-id": accountId };
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    httpRequest(motoUrl, { method, path, headers, agent: false }, resolve).on("error", reject).end(bytes);
  });
  const body = await buffer(response);
  const { connection, "transfer-encoding": chunked, ...replyHeaders } = response.headers;
  const status = response.statusCode!;
  const unrouted = [404, 405].includes(status) && body.toString().startsWith("<!doctype html>");
  if (status < 500 && !unrouted) return new Reply(request, status, replyHeaders, body);
  const cause = unrouted ? `no route for ${method} ${path}` : body.toString();
  return failure(request, "MotoCannotAnswer", `moto cannot answer ${request.api}:${request.action}: ${cause}`);
}

export async function runHandlers(handlers: Handler[], call: Call, last: () => Promise<Reply>): Promise<Reply> {
  const [handler, ...rest] = handlers;
  if (!handler) return last();
  let passedOn: Promise<Reply> | undefined;
  const next = () => (passedOn = runHandlers(rest, call, last));
  const result = await handler(call, next);
  return result instanceof Reply ? result : (passedOn ?? next());
}

/** A server that is both the endpoint and the HTTP proxy of its clients, and that refuses every other host. */
export function createProxy(respond: (wire: WireRequest, reset: () => void) => Promise<Reply>): Server {
  const server = createServer({ keepAliveTimeout: 0 }, async (request, response) => {
    try {
      // Some APIs put a prefix before the endpoint's host, as S3 Control does with the account id.
      const [, host = request.headers.host, path = ""] = /^(?:http:\/\/([^/]+))?(.*)$/.exec(request.url!)!;
      const ownHost = `127.0.0.1:${request.socket.localPort}`;
      if (!host?.endsWith(ownHost) && !host?.endsWith(`localhost:${request.socket.localPort}`)) {
        return void response.writeHead(403).end(`The test rig does not reach ${host}.`);
      }
      const headers = { ...request.headers, host: ownHost };
      const wire = { method: request.method!, path: path || "/", headers, bytes: await buffer(request) };
      const translated = asJsonRequest(wire);
      const reply = await respond(translated ?? wire, () => request.socket.resetAndDestroy());
      const { bytes, headers: given } = translated ? asCborReply(reply) : reply;
      // A checksum of moto's bytes would not hold for mended ones.
      const { "x-amz-crc32": checksum, ...replyHeaders } = given;
      if (request.method !== "HEAD") replyHeaders["content-length"] = bytes.length;
      response.writeHead(reply.status, replyHeaders).end(bytes);
    } catch (error) {
      response.writeHead(400).end(String(error));
    }
  });
  return server.on("connect", (_request, socket) => socket.on("error", () => {}).end("HTTP/1.1 403 Forbidden\r\n\r\n"));
}
