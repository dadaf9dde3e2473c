import { join } from "node:path";
import type { Row } from "../../generators/kit";
import { readsOf } from "../../generators/kit/listed/define";
import type { Operation, ServiceModel } from "../../src/aws/service-model";
import { repoRoot } from "../rig/provision";
import { botoService, endpointRules, shapeOf, type BotoService } from "./botocore";
import { tokensOf } from "./paging";
import { ShapeMiner } from "./shapes";

export const minedFolder = join(repoRoot, "catalog", "services");

/** The SDKs add these by hand. The models do not mention them. */
const headers: Readonly<Record<string, ServiceModel["headers"]>> = {
  apigateway: { accept: "application/json" },
  glacier: { "x-amz-glacier-version": "2012-06-01" },
};

function protocolOf({ metadata }: BotoService): ServiceModel["protocol"] {
  const offered = metadata.protocols ?? [metadata.protocol];
  if (offered.includes("json")) return metadata.jsonVersion === "1.0" ? "json1.0" : "json1.1";
  return (["rest-json", "rest-xml", "query", "ec2"] as const).find((one) => offered.includes(one)) ?? "cbor";
}

function mineOperation(api: string, name: string, miner: ShapeMiner): Operation {
  const service = botoService(api);
  const operation = service.operations[name];
  if (!operation) throw new Error(`${api} has no operation ${name}`);
  const { http, input, output, endpoint, staticContextParams = {} } = operation;
  const members = Object.entries(shapeOf(service, input).members ?? {});
  // The SDK names a label after its member. S3's endpoint rules place the bucket, and S3 Control's the account.
  const labels = new Map(members.map(([member, { locationName }]) => [locationName ?? member, member]));
  const uri = http.requestUri
    .replace(/\{([^}+]+)/g, (_, label: string) => `{${labels.get(label) ?? label}`)
    .replace(/^\/\{Bucket\}\/?/, (bucket) => (api === "s3" ? "/" : bucket));
  const ifAny = <Value>(entries: [string, Value][]): Record<string, Value> | undefined =>
    entries.length > 0 ? Object.fromEntries(entries) : undefined;
  return {
    http: protocolOf(service).startsWith("rest") ? [http.method, uri, http.responseCode ?? 200] : undefined,
    input: input && String(miner.target(input)),
    output: output && String(miner.target(output)),
    hostPrefix: api === "s3control" ? undefined : endpoint?.hostPrefix,
    tokens: tokensOf(service, name),
    fixedParameters: ifAny(Object.entries(staticContextParams).map(([key, { value }]) => [key, value])),
    inputParameters: ifAny(
      members.flatMap(([member, { contextParam }]) => (contextParam ? [[contextParam.name, member]] : [])),
    ),
  };
}

export function mine(api: string, names: readonly string[]): ServiceModel {
  const service = botoService(api);
  const { metadata } = service;
  const protocol = protocolOf(service);
  const miner = new ShapeMiner(service, protocol);
  const errors = names
    .flatMap((name) => service.operations[name]?.errors ?? [])
    .map((error): [string, string] => [shapeOf(service, error).error?.code ?? error.shape, error.shape]);
  return {
    serviceId: metadata.serviceId,
    protocol,
    version: metadata.apiVersion,
    signingName: metadata.signingName ?? metadata.endpointPrefix,
    target: metadata.targetPrefix,
    xmlNamespace: metadata.xmlNamespace,
    queryCompatible: metadata.awsQueryCompatible && true,
    headers: headers[api],
    endpointRules: endpointRules(api),
    errors: Object.fromEntries(errors.filter(([code, name]) => code !== name)),
    operations: Object.fromEntries(names.map((name) => [name, mineOperation(api, name, miner)])),
    shapes: miner.shapes,
  };
}

/** One entry a line, in order, so that changes merge and read well. */
export function byLine(
  record: object,
  print: (value: unknown, key: string) => string = (value) => JSON.stringify(value),
): string {
  const entries = Object.entries(record).filter(([, value]) => value !== undefined);
  return `{\n${entries
    .map(([key, value]) => `${JSON.stringify(key)}:${print(value, key)}`)
    .sort()
    .join(",\n")}\n}`;
}

/** The text of an API's file, for the operations that these rows call. */
export function minedText(api: string, rows: readonly Row[]): string {
  const reads = rows.flatMap(readsOf).filter((read) => read.api === api);
  const model = mine(api, [...new Set(reads.map(({ operation }) => operation))].sort());
  const tables = new Set(["errors", "operations", "shapes"]);
  return `${byLine(model, (value, key) => (tables.has(key) ? byLine(Object(value)) : JSON.stringify(value)))}\n`;
}
