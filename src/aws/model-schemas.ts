import type { $SchemaRef, StaticOperationSchema, StaticSchema } from "@smithy/types";
import { operationOf, type Member, type ServiceModel, type Shape, type Target } from "./service-model";

export const namespace = "com.amazonaws";

const built = new WeakMap<Shape, StaticSchema>();

/** An operation in the form that the SDK's protocols read. */
export function operationSchema(model: ServiceModel, name: string): StaticOperationSchema {
  const { http, input, output } = operationOf(model, name);
  const schema = (shape?: string): $SchemaRef => (shape ? targetSchema(model, shape) : "unit");
  return [9, namespace, name, http ? { http } : 0, schema(input), schema(output)];
}

function memberSchema(model: ServiceModel, member: Member): $SchemaRef {
  return typeof member === "object" ? [targetSchema(model, member[0]), member[1]] : targetSchema(model, member);
}

/** Lazy, because shapes may contain themselves. */
function targetSchema(model: ServiceModel, target: Target): $SchemaRef {
  if (typeof target === "number") return target;
  return () => {
    const shape = model.shapes[target];
    if (!shape) throw new Error(`The catalog has no shape ${target} of ${model.serviceId}`);
    const schema = built.get(shape) ?? shapeSchema(model, target, shape);
    built.set(shape, schema);
    return schema;
  };
}

function shapeSchema(model: ServiceModel, name: string, shape: Shape): StaticSchema {
  const traits = shape.traits ?? 0;
  const schema = (member: Member): $SchemaRef => memberSchema(model, member);
  if ("list" in shape) return [1, namespace, name, traits, schema(shape.list)];
  if ("map" in shape) return [2, namespace, name, traits, schema(shape.map[0]), schema(shape.map[1])];
  return [3, namespace, name, traits, Object.keys(shape.members), Object.values(shape.members).map(schema)];
}
