import type { Argument, Arguments, TypeSchema } from "../../src/model/schema";
import type { Binding, Property, Struct } from "./bindings";
import type { Traits } from "./imports";
import { type Block, type Shape, shapeOf } from "./provider-schema";

/** `{ [name]: true }` when the flag holds, so that the files carry no `false`. */
function flags(candidates: Partial<Record<keyof Argument, boolean>>): Partial<Argument> {
  return Object.fromEntries(Object.entries(candidates).filter(([, holds]) => holds));
}

function describe({ collection, element }: Shape, { prop, type }: Property, binding: Binding): Argument {
  if (element === "nested" || type === "any") return { prop, kind: "raw" };
  if (typeof element === "string") return { prop, kind: element, ...(collection && { collection }) };
  const struct = binding.structs.get(/[A-Z]\w+/.exec(type)?.[0] ?? "");
  if (!struct) throw new Error(`${binding.type}: no struct for ${prop}, of type ${type}.`);
  const takesMany = type.includes("[");
  return { prop, kind: "block", ...(takesMany && { collection }), fields: argumentsOf(element, struct, binding) };
}

function argumentsOf(block: Block, struct: Struct, binding: Binding): Arguments {
  const result: Record<string, Argument> = {};
  const propertyOf = (name: string): Property => {
    const property = struct.get(name);
    if (!property) throw new Error(`${binding.type}: the bindings lack ${name}. Do they bind this provider version?`);
    return property;
  };
  for (const [name, attribute] of Object.entries(block.attributes)) {
    if (!attribute.required && !attribute.optional) continue;
    // Bindings that were made from a later provider lack what it has dropped, and code cannot set that.
    if (!attribute.required && !struct.has(name)) {
      console.error(`${binding.type}: the bindings lack ${name}, so it is left out.`);
      continue;
    }
    const argument = describe(shapeOf(attribute.type), propertyOf(name), binding);
    const { required, computed, sensitive, deprecated, write_only: writeOnly } = attribute;
    const objectAttribute = argument.kind === "block";
    result[name] = { ...argument, ...flags({ objectAttribute, required, computed, sensitive, writeOnly, deprecated }) };
  }
  for (const [name, nested] of Object.entries(block.block_types ?? {})) {
    const collection = nested.nesting_mode === "single" ? undefined : nested.nesting_mode;
    const argument = describe({ collection, element: nested.block }, propertyOf(name), binding);
    result[name] = {
      ...argument,
      ...(argument.collection && { minItems: nested.min_items, maxItems: nested.max_items }),
      ...flags({ required: Boolean(nested.min_items), deprecated: nested.block.deprecated }),
    };
  }
  return result;
}

/** All that the schema and the bindings say about a type, with no constraint or default yet. */
export function structureOf(block: Block, binding: Binding, { importable, framework }: Traits): TypeSchema {
  return {
    module: binding.module,
    className: binding.className,
    importable,
    ...(framework && { framework }),
    arguments: argumentsOf(block, binding.config, binding),
    getters: Object.fromEntries(binding.getters),
  };
}
