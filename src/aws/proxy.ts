import { BlockList, isIP } from "node:net";
import { unescape } from "node:querystring";
import { ReimportError } from "../model/errors";
import { memoized } from "../model/memo";

export interface Proxy {
  /** The variable that names it. */
  readonly variable: string;
  /** Its address alone. The user name and password are kept out of it, so that no message can show them. */
  readonly url: URL;
  readonly headers: Readonly<Record<string, string>>;
}

export function parseProxy(variable: string, value: string): Proxy {
  const url = URL.parse(value.includes("://") ? value : `http://${value.replace(/^\/\//, "")}`);
  // A "/", "?" or "#" in a password ends the host early, and what comes before it would be shown as the host.
  if (!url || !/^https?:$/.test(url.protocol) || (url.pathname + url.search + url.hash).includes("@")) {
    throw new ReimportError(
      "bad-input",
      `${variable} is not the address of an HTTP proxy. Write it as http://HOST:PORT or http://USER:PASSWORD@HOST:PORT, ` +
        "and percent-encode any punctuation in the password.",
    );
  }
  const login = Buffer.from(`${unescape(url.username)}:${unescape(url.password)}`).toString("base64");
  return {
    variable,
    url: new URL(url.origin),
    headers: url.username ? { "proxy-authorization": `Basic ${login}` } : {},
  };
}

/** Whether `NO_PROXY` lists a host. It takes the AWS CLI's forms, and Terraform's too, so that both take the same way. */
export function isExempt(noProxy: string, hostname: string, port: number): boolean {
  const host = hostname.toLowerCase();
  const address = host.replace(/^\[|\]$/g, "");
  return noProxy.split(",").some((entry) => {
    const name = entry
      .trim()
      .toLowerCase()
      .replace(/^\*?\.+/, "");
    if (name.includes("/")) return rangeTest(name)(address);
    const forms = [host, address, `${host}:${port}`];
    return name === "*" || (name !== "" && forms.some((form) => form === name || form.endsWith(`.${name}`)));
  });
}

/** Each request asks, and the answer is slow to work out. */
const rangeTest = memoized((range: string) => memoized((address: string) => isInRange(address, range)));

function isInRange(address: string, range: string): boolean {
  const [start = "", bits = ""] = range.split("/");
  const version = isIP(address);
  if (!version || version !== isIP(start) || !/^\d+$/.test(bits) || +bits > (version === 4 ? 32 : 128)) return false;
  const family = version === 4 ? "ipv4" : "ipv6";
  const ranges = new BlockList();
  ranges.addSubnet(start, +bits, family);
  return ranges.check(address, family);
}
