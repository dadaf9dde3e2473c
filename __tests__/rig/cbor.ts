import type { OutgoingHttpHeaders } from "node:http";
import { cbor, dateToTag } from "@smithy/core/cbor";
import type { Reply } from "./reply";
import type { WireRequest } from "./request";

// Later providers call CloudWatch in Smithy's RPC v2 CBOR protocol, which moto lacks. CloudWatch serves the same
// operations in JSON, so the rig translates both ways.
const cloudWatchPath = /^\/service\/(GraniteServiceVersion20100801)\/operation\/(\w+)$/;

/** The same request in JSON, if it is one for CloudWatch in CBOR. */
export function asJsonRequest(wire: WireRequest): WireRequest | undefined {
  const [, service, operation] = cloudWatchPath.exec(wire.path) ?? [];
  if (!service) return undefined;
  const { "smithy-protocol": protocol, accept, ...headers } = wire.headers;
  const params = wire.bytes.length > 0 ? cbor.deserialize(wire.bytes) : {};
  return {
    method: wire.method,
    path: "/",
    headers: { ...headers, "content-type": "application/x-amz-json-1.0", "x-amz-target": `${service}.${operation}` },
    bytes: Buffer.from(JSON.stringify(params)),
  };
}

export function asCborReply({ headers, bytes }: Reply): { headers: OutgoingHttpHeaders; bytes: Buffer } {
  const body = JSON.parse(bytes.toString() || "{}", (key, value) => {
    if (value === null) return undefined;
    const isTime = /(Timestamp|LastModified|Date)$/.test(key);
    return isTime ? dateToTag(new Date(typeof value === "number" ? value * 1000 : value)) : value;
  });
  return {
    headers: { ...headers, "content-type": "application/cbor", "smithy-protocol": "rpc-v2-cbor" },
    bytes: Buffer.from(cbor.serialize(body)),
  };
}
