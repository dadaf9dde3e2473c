import { messageOf, systemCode } from "../model/errors";
import type { Proxy } from "./proxy";

export const routeFaults = ["ProxyUnreachable", "ProxyRefused", "ProxyFoundNoHost", "UntrustedCertificate"] as const;

/** A request was stopped on its way to AWS, by a proxy or a certificate. The message gives the remedy. */
export class RouteError extends Error {
  /** The SDK retries an error that has this member. */
  readonly $retryable: object | undefined;

  constructor(
    override readonly name: (typeof routeFaults)[number],
    message: string,
  ) {
    super(message);
    this.$retryable = name === "ProxyUnreachable" || name === "ProxyFoundNoHost" ? {} : undefined;
  }
}

const untrusted = /CERT|^UNABLE_TO_(VERIFY_LEAF_SIGNATURE|GET_ISSUER)|^INVALID_(CA|PURPOSE)$/;

/** What an error in connecting to a host says of the way there, if anything. */
export function routeErrorOf(error: unknown, host: string, proxy?: Proxy, bundle?: string): RouteError | undefined {
  if (untrusted.test(String(systemCode(error)))) {
    const remedy = bundle
      ? `The CA bundle ${bundle} replaces the built-in authorities, so it must hold the one that signed it`
      : "If a proxy inspects TLS, set AWS_CA_BUNDLE to a PEM file with its authority's certificate";
    const message = `the certificate shown for ${host} is not trusted (${messageOf(error)}). ${remedy}`;
    return new RouteError("UntrustedCertificate", message);
  }
  if (!proxy) return undefined;
  // hpagent gives the proxy's answer only as text.
  const status = /^Bad response: (\d+)$/.exec(messageOf(error))?.[1];
  if (status) return refusal(proxy, host, Number(status));
  const cause = messageOf(error) === "Proxy timeout" ? "no answer" : systemCode(error);
  if (!/^(no answer|ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E\w+UNREACH|EPROTO|HPE_\w+)$/.test(String(cause)))
    return undefined;
  const remedy = `Check ${proxy.variable}, or list ${host} in NO_PROXY`;
  return new RouteError(
    "ProxyUnreachable",
    `the proxy ${proxy.url.origin} cannot be used (${String(cause)}). ${remedy}`,
  );
}

export function refusal({ variable, url }: Proxy, host: string, status: number): RouteError {
  const proxy = `the proxy ${url.origin}`;
  if (status === 407) {
    const remedy = `Give a user name and password that it accepts in ${variable}, as ${url.protocol}//USER:PASSWORD@${url.host}`;
    return new RouteError("ProxyRefused", `${proxy} wants a login (status 407). ${remedy}`);
  }
  // The proxy resolves the name, so this is all that we see of a host that does not exist.
  if (status === 404 || status >= 500)
    return new RouteError("ProxyFoundNoHost", `${proxy} could not reach ${host} (status ${status})`);
  const remedy = "Have it allow that host, or list the host in NO_PROXY";
  return new RouteError("ProxyRefused", `${proxy} refused ${host} (status ${status}). ${remedy}`);
}
