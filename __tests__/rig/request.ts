import type { IncomingHttpHeaders } from "node:http";
import type { Api, ApisBySigningName, Route } from "../../tools/rig/apis";
import { child, parseXml, printXml, type Tree } from "./tree";

export type Protocol = "ec2" | "query" | "json" | "cbor" | "rest-json" | "rest-xml";

export interface WireRequest {
  method: string;
  /** With its query string. */
  path: string;
  headers: IncomingHttpHeaders;
  bytes: Buffer;
}

export interface AwsRequest extends WireRequest {
  /** The signing name: `ec2`, `elasticloadbalancing`, `monitoring`, `states`. */
  service: string;
  /** The AWS CLI's name, which tells apart APIs that sign alike: `elb` and `elbv2`, `s3` and `s3control`. */
  api: string;
  action: string;
  region: string;
  accessKey: string;
  protocol: Protocol;
  /** Flat for the query protocols, as on the wire. For REST: path labels, query string and the body's fields. */
  params: Tree;
  /** The body that carries these parameters. */
  encode(params: Tree): Buffer;
}

type Operation = Pick<AwsRequest, "action" | "protocol" | "params" | "encode"> & { api?: Api };

const encodeJson = (params: Tree) => Buffer.from(JSON.stringify(params));

function encodeForm(params: Tree): Buffer {
  const given = Object.entries(params).filter(([, value]) => value !== undefined);
  return Buffer.from(String(new URLSearchParams(given.map(([key, value]): [string, string] => [key, String(value)]))));
}

// GetBucketLifecycleConfiguration has the route of the GetBucketLifecycle that it replaced.
const isSuccessor = ({ action }: Route) => action.endsWith("Configuration");

function matchRoute(route: Route, wire: WireRequest, path: string, query: URLSearchParams) {
  if (route.method !== wire.method) return [];
  const [template = "", fixedQuery] = route.uri.split("?");
  const fixed = [...new URLSearchParams(fixedQuery)];
  if (!fixed.every(([key, value]) => query.has(key) && (value === "" || query.get(key) === value))) return [];
  if (!route.requires.every((name) => query.has(name) || name.toLowerCase() in wire.headers)) return [];
  const pattern = template
    .replace(/\/$/, "")
    .replace(/\{([^}+]+)(\+?)\}/g, (_, label, greedy) => `(?<${label.replace(/\W/g, "_")}>${greedy ? "." : "[^/]"}+)`);
  const match = new RegExp(`^${pattern}$`).exec(path.replace(/\/$/, ""));
  if (!match) return [];
  const labels = Object.entries(match.groups ?? {}).map(([label, text]) => [label, decodeURIComponent(text)]);
  const literal = template.replace(/\{.*?\}/g, "").length;
  return [{ route, labels, specificity: literal * 100 + fixed.length * 10 + route.requires.length }];
}

function restBody(bytes: Buffer, protocol: Protocol): { fields: Tree; encode(fields: Tree): Buffer } {
  const text = bytes.toString();
  try {
    if (protocol === "rest-json") return { fields: JSON.parse(text || "{}"), encode: encodeJson };
    const document = parseXml(text);
    const [root] = Object.keys(document);
    if (root) return { fields: child(document, root), encode: (fields) => Buffer.from(printXml({ [root]: fields })) };
  } catch {
    // An object or an archive, which has no fields.
  }
  return { fields: {}, encode: () => bytes };
}

function restOperation(wire: WireRequest, apis: Api[]): Operation {
  const [path = "", search] = wire.path.split("?");
  const query = new URLSearchParams(search);
  const [best] = apis
    .flatMap((api) => api.routes.flatMap((route) => matchRoute(route, wire, path, query).map((m) => ({ ...m, api }))))
    .sort((a, b) => b.specificity - a.specificity || Number(isSuccessor(b.route)) - Number(isSuccessor(a.route)));
  const protocol = (best?.api ?? apis[0])?.protocol === "rest-xml" ? "rest-xml" : "rest-json";
  const inUrl: Tree = Object.fromEntries([...query, ...(best?.labels ?? [])]);
  const { fields, encode } = restBody(wire.bytes, protocol);
  return {
    api: best?.api,
    action: best?.route.action ?? `${wire.method} ${path}`,
    protocol,
    params: { ...inUrl, ...fields },
    encode: (params) =>
      encode(Object.fromEntries(Object.entries(params).filter(([key]) => key in fields || !(key in inUrl)))),
  };
}

function operation(wire: WireRequest, service: string, apis: Api[]): Operation {
  const text = () => (wire.headers["content-encoding"] ? "" : wire.bytes.toString());
  const target = wire.headers["x-amz-target"]?.toString().match(/^(.*)\.(\w+)$/);
  if (target) {
    const api = apis.find((candidate) => candidate.target === target[1]);
    return { api, action: target[2]!, protocol: "json", params: JSON.parse(text() || "{}"), encode: encodeJson };
  }
  if (wire.headers["smithy-protocol"]) {
    return { action: wire.path.split("/").at(-1)!, protocol: "cbor", params: {}, encode: () => wire.bytes };
  }
  if (service !== "s3" && wire.headers["content-type"]?.startsWith("application/x-www-form-urlencoded")) {
    const params = Object.fromEntries(new URLSearchParams(text()));
    const alike = apis.filter(({ version }) => version === params.Version);
    const api = alike.find(({ name }) => name === service) ?? alike[0];
    const protocol = service === "ec2" ? "ec2" : "query";
    return { api, action: params.Action ?? "", protocol, params, encode: encodeForm };
  }
  return restOperation(wire, apis);
}

export function parseRequest(wire: WireRequest, apis: ApisBySigningName): AwsRequest {
  const scope = /Credential=([^,]+)/.exec(wire.headers.authorization ?? "")?.[1];
  const [accessKey = "", , region = "", service = ""] = scope?.split("/") ?? [];
  const { api, ...rest } = operation(wire, service, apis[service] ?? []);
  return { ...wire, ...rest, service, api: api?.name ?? service, region, accessKey };
}
