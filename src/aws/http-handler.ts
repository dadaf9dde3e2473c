import { NodeHttpHandler } from "@smithy/node-http-handler";
import pLimit, { type LimitFunction } from "p-limit";

const socketsPerHost = 50;

/**
 * The SDK's handler counts the wait for a free socket as time spent connecting. Behind a custom endpoint all services
 * share one host, and hundreds of requests would time out unsent. Here they wait before that clock starts.
 */
export class HttpHandler extends NodeHttpHandler {
  private readonly queues = new Map<string, LimitFunction>();

  constructor(timeoutSeconds: number) {
    const agent = { maxSockets: socketsPerHost };
    super({ connectionTimeout: 10_000, socketTimeout: timeoutSeconds * 1000, httpAgent: agent, httpsAgent: agent });
  }

  override handle(...[request, options]: Parameters<NodeHttpHandler["handle"]>): ReturnType<NodeHttpHandler["handle"]> {
    const queue = this.queues.get(request.hostname) ?? pLimit(socketsPerHost);
    this.queues.set(request.hostname, queue);
    return queue(() => super.handle(request, options));
  }
}
