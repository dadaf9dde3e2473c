import { loadAwsServiceSpecSync } from "@aws-cdk/aws-service-spec";
import type { PropertyType, ResourceProperties } from "@aws-cdk/service-spec-types";

/** A property of CloudFormation's resource specification. A list stands as its item. */
export interface Shape {
  readonly kind: "string" | "number" | "boolean" | "json" | "map" | "structure";
  readonly isList?: boolean;
  readonly fields: ReadonlyMap<string, Shape>;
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
  return { kind, fields: new Map() };
}

export function pairs(): Shape {
  return { kind: "structure", fields: new Map(["Key", "Value"].map((name) => [name, leaf("string")])) };
}

/** `within` holds the enclosing definitions, since some contain themselves. */
function shapeOf(type: PropertyType, within: readonly string[]): Shape {
  switch (type.type) {
    case "array":
      return { ...shapeOf(type.element, within), isList: true };
    case "ref": {
      const { $id, properties } = database.get("typeDefinition", type.reference.$ref);
      return within.includes($id) ? leaf("json") : structure(properties, [...within, $id]);
    }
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

function structure(properties: ResourceProperties, within: readonly string[]): Shape {
  const fields = Object.entries(properties).map(([name, { type, defaultValue }]): [string, Shape] => [
    name,
    { ...shapeOf(type, within), defaultValue },
  ]);
  return { kind: "structure", fields: new Map(fields) };
}

export function isPublished(type: string): boolean {
  return database.lookup("resource", "cloudFormationType", "equals", type).length > 0;
}

export function specificationOf(type: string): Specification {
  const resource = database.lookup("resource", "cloudFormationType", "equals", type).only();
  const identifier = resource.cfnRefIdentifier ?? resource.primaryIdentifier ?? [];
  return {
    properties: structure(resource.properties, []),
    attributes: Object.keys(resource.attributes),
    ref: identifier.length === 1 ? identifier[0] : undefined,
  };
}
