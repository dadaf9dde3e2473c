import { createSecureContext } from "node:tls";
import { HttpRequest } from "@smithy/core/protocols";
import { NodeHttpHandler } from "@smithy/node-http-handler";
import pLimit, { type LimitFunction } from "p-limit";
import { caBundlePath, readCaBundle } from "../files/ca-bundle";
import { proxyVariables } from "../model/proxy-variables";
import { isExempt, parseProxy, type Proxy } from "./proxy";
import { refusal, routeErrorOf, type RouteError } from "./route-error";

type Handle = NodeHttpHandler["handle"];

const socketsPerHost = 50;
const connectionTimeout = 10_000;

interface Routes {
  readonly direct: NodeHttpHandler;
  /** For HTTPS, which passes the proxy in a tunnel. */
  readonly tunnel?: { readonly proxy: Proxy; readonly handler: NodeHttpHandler };
  /** For plain HTTP, which only a custom endpoint speaks. */
  readonly forwarder?: Proxy;
  readonly noProxy: string;
  readonly bundle?: string;
}

/** What sends a profile's requests, through the proxies and with the CA bundle that the AWS CLI would use. */
export async function httpHandler(profile: string | undefined, timeoutSeconds = 60): Promise<HttpHandler> {
  const { HTTPS_PROXY, HTTP_PROXY, NO_PROXY: noProxy = "" } = proxyVariables(process.env);
  const bundle = await caBundlePath(profile);
  // One context for all sockets, since parsing a whole bundle for each would be slow.
  const trust = bundle ? { secureContext: createSecureContext({ ca: readCaBundle(bundle) }) } : {};
  const agent = { maxSockets: socketsPerHost, keepAlive: true, ...trust };
  const timeouts = { connectionTimeout, socketTimeout: timeoutSeconds * 1000 };
  const direct = new NodeHttpHandler({ ...timeouts, httpAgent: agent, httpsAgent: agent });
  const routes = { direct, noProxy, bundle, forwarder: HTTP_PROXY ? parseProxy("HTTP_PROXY", HTTP_PROXY) : undefined };
  if (!HTTPS_PROXY) return new HttpHandler(routes);

  const proxy = parseProxy("HTTPS_PROXY", HTTPS_PROXY);
  const { HttpsProxyAgent } = await import("hpagent");
  const httpsAgent = new HttpsProxyAgent({
    ...agent,
    proxy: proxy.url,
    proxyRequestOptions: { headers: proxy.headers, ...trust },
    // The agent must give up before the SDK does, which would not say that it was the proxy that kept silent.
    timeout: connectionTimeout - 1000,
  });
  return new HttpHandler({ ...routes, tunnel: { proxy, handler: new NodeHttpHandler({ ...timeouts, httpsAgent }) } });
}

export class HttpHandler {
  /** The latest fault on the way to AWS. The SDK's credential providers would report it as an expired login. */
  routeError: RouteError | undefined;
  private readonly queues = new Map<string, LimitFunction>();

  constructor(private readonly routes: Routes) {}

  /**
   * The SDK's handler counts the wait for a free socket as time spent connecting. Behind a custom endpoint all services
   * share one host, and hundreds of requests would time out unsent. Here they wait before that clock starts.
   */
  handle(...[request, options]: Parameters<Handle>): ReturnType<Handle> {
    const queue = this.queues.get(request.hostname) ?? pLimit(socketsPerHost);
    this.queues.set(request.hostname, queue);
    return queue(() => this.send(request, options));
  }

  /** Fetches a link that needs no signature. */
  get(link: string): ReturnType<Handle> {
    const { protocol, hostname, host, port, pathname, search } = new URL(link);
    const path = pathname + search;
    return this.handle(
      new HttpRequest({ protocol, hostname, port: Number(port) || undefined, path, headers: { host } }),
    );
  }

  destroy(): void {
    this.routes.direct.destroy();
    this.routes.tunnel?.handler.destroy();
  }

  private async send(...[request, options]: Parameters<Handle>): ReturnType<Handle> {
    const { direct, tunnel, forwarder, noProxy, bundle } = this.routes;
    const isSecure = request.protocol === "https:";
    const offered = isSecure ? tunnel?.proxy : forwarder;
    const proxy =
      offered && !isExempt(noProxy, request.hostname, request.port ?? (isSecure ? 443 : 80)) ? offered : undefined;
    const isForwarded = proxy && !isSecure;
    const handler = proxy && isSecure && tunnel ? tunnel.handler : direct;
    const sent = await handler
      .handle(isForwarded ? forwarded(request, proxy) : request, options)
      .catch((error: unknown) => {
        const routeError = routeErrorOf(error, request.hostname, proxy, bundle);
        this.routeError = routeError ?? this.routeError;
        throw routeError ?? error;
      });
    if (!isForwarded || sent.response.statusCode !== 407) return sent;
    sent.response.body.destroy();
    throw (this.routeError = refusal(proxy, request.hostname, 407));
  }
}

/** A plain request goes to the proxy as it is, with the whole URL in place of its path. */
function forwarded(request: HttpRequest, { url, headers }: Proxy): HttpRequest {
  const toProxy = new HttpRequest({
    ...request,
    protocol: url.protocol,
    hostname: url.hostname,
    port: Number(url.port) || undefined,
    headers: { ...request.headers, ...headers },
  });
  // The constructor would put a slash before it.
  toProxy.path = `http://${request.hostname}${request.port ? `:${request.port}` : ""}${request.path}`;
  return toProxy;
}
