import { readFileSync } from "node:fs";
import type { RuleSetObject, SchemaTraitsObject } from "@smithy/types";
import { packageFile } from "../files/package-file";

/** A shape's name, or the SDK's number for a scalar. */
export type Target = string | number;
export type Member = Target | readonly [Target, SchemaTraitsObject];

export type Shape = { readonly traits?: SchemaTraitsObject } & (
  | { readonly members: Readonly<Record<string, Member>> }
  | { readonly list: Member }
  | { readonly map: readonly [Member, Member] }
);

export interface Operation {
  readonly http?: [method: string, uri: string, status: number];
  readonly input?: string;
  readonly output?: string;
  readonly hostPrefix?: string;
  /** For each input member that carries a page token, the token's dotted path in the previous reply. */
  readonly tokens?: Readonly<Record<string, string>>;
  /** Parameters of the endpoint rules: fixed ones, and those that an input member gives. */
  readonly fixedParameters?: Readonly<Record<string, string | boolean>>;
  readonly inputParameters?: Readonly<Record<string, string>>;
}

/** The part of one of AWS's service models that the rows use. `npm run catalog:services` writes it. */
export interface ServiceModel {
  readonly serviceId: string;
  readonly protocol: "json1.0" | "json1.1" | "rest-json" | "rest-xml" | "query" | "ec2" | "cbor";
  readonly version: string;
  readonly signingName: string;
  readonly target?: string;
  readonly xmlNamespace?: string;
  readonly queryCompatible?: true;
  /** What the service wants on every request. */
  readonly headers?: Readonly<Record<string, string>>;
  readonly endpointRules: RuleSetObject;
  /** The SDK's name for each error that has a different code on the wire. */
  readonly errors: Readonly<Record<string, string>>;
  readonly operations: Readonly<Record<string, Operation>>;
  readonly shapes: Readonly<Record<string, Shape>>;
}

const loaded = new Map<string, ServiceModel>();

export function serviceModel(api: string): ServiceModel {
  const model: ServiceModel =
    loaded.get(api) ?? JSON.parse(readFileSync(packageFile("catalog", "services", `${api}.json`), "utf8"));
  loaded.set(api, model);
  return model;
}

export function operationOf({ serviceId, operations }: ServiceModel, name: string): Operation {
  const operation = operations[name];
  if (!operation) throw new Error(`The catalog has no operation ${name} of ${serviceId}`);
  return operation;
}
