import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { RuleSetObject } from "@smithy/types";
import { rigFolder } from "../rig/provision";

/** How a value goes on the wire. It may stand on a shape or on a member. */
export interface Wire {
  readonly location?: string;
  readonly locationName?: string;
  readonly queryName?: string;
  readonly flattened?: boolean;
  readonly xmlAttribute?: boolean;
  readonly xmlNamespace?: { readonly prefix?: string; readonly uri: string };
  readonly timestampFormat?: string;
}

export interface BotoMember extends Wire {
  readonly shape: string;
  readonly contextParam?: { readonly name: string };
}

export interface BotoShape extends Wire {
  readonly type: string;
  readonly members?: Readonly<Record<string, BotoMember>>;
  readonly required?: readonly string[];
  readonly payload?: string;
  readonly member?: BotoMember;
  readonly key?: BotoMember;
  readonly value?: BotoMember;
  readonly document?: boolean;
  readonly enum?: readonly string[];
  readonly min?: number;
  readonly max?: number;
  readonly exception?: boolean;
  readonly error?: { readonly code?: string; readonly httpStatusCode?: number };
}

export interface BotoOperation {
  readonly http: { readonly method: string; readonly requestUri: string; readonly responseCode?: number };
  readonly input?: BotoMember;
  readonly output?: BotoMember;
  readonly errors?: readonly BotoMember[];
  readonly endpoint?: { readonly hostPrefix: string };
  readonly staticContextParams?: Readonly<Record<string, { readonly value: string | boolean }>>;
}

export interface BotoService {
  readonly metadata: {
    readonly serviceId: string;
    readonly apiVersion: string;
    readonly protocol: string;
    readonly protocols?: readonly string[];
    readonly jsonVersion?: string;
    readonly targetPrefix?: string;
    readonly endpointPrefix: string;
    readonly signingName?: string;
    readonly xmlNamespace?: string;
    readonly awsQueryCompatible?: object;
  };
  readonly operations: Readonly<Record<string, BotoOperation>>;
  readonly shapes: Readonly<Record<string, BotoShape>>;
  readonly pagination?: Readonly<Record<string, Readonly<Record<"input_token" | "output_token", string | string[]>>>>;
}

interface Endpoints {
  readonly partitions: readonly {
    readonly regions: object;
    readonly services: Readonly<Record<string, { readonly partitionEndpoint?: string; readonly endpoints: object }>>;
  }[];
}

const lib = join(rigFolder, "env", "lib");
const dataOf = (python: string): string => join(lib, python, "site-packages", "botocore", "data");
const data = readdirSync(lib).map(dataOf).find(existsSync) ?? lib;

export const apiNames: readonly string[] = readdirSync(data).filter((name) => !name.endsWith(".json"));

function textOf(api: string, file: string): string {
  if (!apiNames.includes(api)) throw new Error(`botocore has no API named ${api}`);
  const path = join(data, api, readdirSync(join(data, api)).sort().at(-1) ?? "", file);
  return existsSync(path) ? readFileSync(path, "utf8") : "{}";
}

const services = new Map<string, BotoService>();

/** AWS's description of an API, from the botocore that comes with the test rig. */
export function botoService(api: string): BotoService {
  const service: BotoService = services.get(api) ?? {
    ...JSON.parse(textOf(api, "paginators-1.json")),
    ...JSON.parse(textOf(api, "service-2.json")),
  };
  services.set(api, service);
  return service;
}

/** An operation with no input or output has an empty structure. */
export function shapeOf({ shapes }: BotoService, member: BotoMember | undefined): BotoShape {
  return (member && shapes[member.shape]) ?? { type: "structure", members: {} };
}

export function endpointRules(api: string): RuleSetObject {
  return JSON.parse(textOf(api, "endpoint-rule-set-1.json"), (key, value: unknown) =>
    key === "documentation" ? undefined : value,
  );
}

let endpoints: Endpoints | undefined;

export function offeredRegions({ metadata }: BotoService): string[] {
  const known: Endpoints = endpoints ?? JSON.parse(readFileSync(join(data, "endpoints.json"), "utf8"));
  endpoints = known;
  return known.partitions.flatMap(({ regions, services: offers }) => {
    const offer = offers[metadata.endpointPrefix];
    return Object.keys(regions).filter((region) => offer && (offer.partitionEndpoint ?? region in offer.endpoints));
  });
}
