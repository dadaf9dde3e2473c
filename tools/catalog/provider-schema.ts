import { z } from "zod";

const attribute = z.object({
  type: z.unknown(),
  required: z.boolean().optional(),
  optional: z.boolean().optional(),
  computed: z.boolean().optional(),
  sensitive: z.boolean().optional(),
  write_only: z.boolean().optional(),
  deprecated: z.boolean().optional(),
});

const block = z.object({
  attributes: z.record(z.string(), attribute).default({}),
  deprecated: z.boolean().optional(),
  get block_types() {
    return z.record(z.string(), nestedBlock).optional();
  },
});

const nestedBlock = z.object({
  nesting_mode: z.enum(["single", "list", "set"]),
  min_items: z.number().optional(),
  max_items: z.number().optional(),
  block,
});

const dump = z.object({
  provider_schemas: z.object({
    "registry.terraform.io/hashicorp/aws": z.object({ resource_schemas: z.record(z.string(), z.object({ block })) }),
  }),
});

export type Block = z.infer<typeof block>;
export type Attribute = z.infer<typeof attribute>;

/** Each resource type's root block, from the output of `terraform providers schema -json`. */
export function parseProviderSchema(json: string): Map<string, Block> {
  const provider = dump.parse(JSON.parse(json)).provider_schemas["registry.terraform.io/hashicorp/aws"];
  return new Map(Object.entries(provider.resource_schemas).map(([type, schema]) => [type, schema.block]));
}

const collectionType = z.tuple([z.enum(["list", "set", "map"]), z.unknown()]);
const objectType = z.tuple([z.literal("object"), z.record(z.string(), z.unknown())]);

export interface Shape {
  readonly collection?: "list" | "set" | "map";
  /** `nested` is a collection of collections. */
  readonly element: "string" | "number" | "boolean" | "nested" | Block;
}

/** Splits an attribute's type into its collection and its element. An object reads as a block of optional attributes. */
export function shapeOf(type: unknown): Shape {
  if (type === "string" || type === "number") return { element: type };
  if (type === "bool") return { element: "boolean" };
  const object = objectType.safeParse(type);
  if (object.success) {
    const members = Object.entries(object.data[1]).map(
      ([name, member]) => [name, { type: member, optional: true }] as const,
    );
    return { element: { attributes: Object.fromEntries(members) } };
  }
  const [collection, elementType] = collectionType.parse(type);
  const inner = shapeOf(elementType);
  return { collection, element: inner.collection ? "nested" : inner.element };
}
