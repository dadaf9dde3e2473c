import { loadAwsServiceSpecSync } from "@aws-cdk/aws-service-spec";
import type { PropertyType, ResourceProperties } from "@aws-cdk/service-spec-types";
import { nounsOf } from "./names";

/** A property of CloudFormation's resource specification. A list stands as its item. */
export interface Shape {
  readonly kind: "string" | "number" | "boolean" | "json" | "map" | "structure";
  readonly isList?: boolean;
  readonly fields: ReadonlyMap<string, Shape>;
  /** What a map's entries hold. */
  readonly element?: Shape;
  /** The names by which a structure's fields may refer to it. */
  readonly nouns: readonly string[];
  readonly isRequired?: boolean | undefined;
  /** As JSON. */
  readonly defaultValue?: string | undefined;
}

export interface Specification {
  readonly properties: Shape;
  readonly attributes: readonly string[];
  /** The property or attribute that `Ref` gives. */
  readonly ref: string | undefined;
}

const database = loadAwsServiceSpecSync();

export function leaf(kind: Shape["kind"]): Shape {
  return { kind, fields: new Map(), nouns: [] };
}

export function pairs(value = leaf("string")): Shape {
  return {
    kind: "structure",
    fields: new Map([
      ["Key", leaf("string")],
      ["Value", value],
    ]),
    nouns: [],
  };
}

/** `within` holds the enclosing definitions, since some contain themselves. */
function shapeOf(type: PropertyType, within: readonly string[]): Shape {
  switch (type.type) {
    case "array":
      return { ...shapeOf(type.element, within), isList: true };
    case "ref": {
      const { $id, name, properties } = database.get("typeDefinition", type.reference.$ref);
      return within.includes($id) ? leaf("json") : structure(name, properties, [...within, $id]);
    }
    case "map":
      return { ...leaf("map"), element: shapeOf(type.element, within) };
    case "tag":
      return pairs();
    case "union":
      return leaf("json");
    case "integer":
      return leaf("number");
    case "date-time":
    case "null":
      return leaf("string");
    default:
      return leaf(type.type);
  }
}

function structure(noun: string, properties: ResourceProperties, within: readonly string[]): Shape {
  const fields = Object.entries(properties).map(([name, { type, defaultValue, required }]): [string, Shape] => [
    name,
    { ...shapeOf(type, within), defaultValue, isRequired: required },
  ]);
  return { kind: "structure", fields: new Map(fields), nouns: nounsOf(noun) };
}

export function publishedTypes(): string[] {
  return database
    .all("resource")
    .map(({ cloudFormationType }) => cloudFormationType)
    .sort();
}

export function isPublished(type: string): boolean {
  return database.lookup("resource", "cloudFormationType", "equals", type).length > 0;
}

export function specificationOf(type: string): Specification {
  const resource = database.lookup("resource", "cloudFormationType", "equals", type).only();
  const identifier = resource.cfnRefIdentifier ?? resource.primaryIdentifier ?? [];
  return {
    properties: structure(resource.name, resource.properties, []),
    attributes: Object.keys(resource.attributes),
    ref: identifier.length === 1 ? identifier[0] : undefined,
  };
}
