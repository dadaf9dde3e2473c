import { parseDocument, visit } from "yaml";
import * as z from "zod";
import { isObject } from "../kit/listed/fields";
import { unknownValue } from "./matches";

const literal = z.string().optional().catch(undefined);
const literals = z.array(literal).catch([]);
const recordType = z
  .string()
  .regex(/^[A-Z]+$/)
  .optional()
  .catch(undefined);

const declared = z.looseObject({
  Type: recordType,
  RecordSets: z.array(z.object({ Name: literal, Type: recordType })).catch([]),
  PolicyName: literal,
  Roles: literals,
  Users: literals,
  Groups: literals,
});

const template = z.object({
  Parameters: z.record(z.string(), z.object({ Type: z.string() })).catch({}),
  Resources: z.record(z.string(), z.object({ Properties: z.unknown() }).optional().catch(undefined)),
});

/** A resource's properties, with every scalar as text. */
export type Declared = z.infer<typeof declared>;
export type Declarations = z.infer<typeof template>;

/** What `Ref` gives for each name. */
export type References = ReadonlyMap<string, string | readonly string[]>;

/** Nothing, if the text is no template. */
export function parseDeclarations(text: string): Declarations | undefined {
  const document = parseDocument(text, { logLevel: "silent" });
  visit(document, {
    Value(_, node) {
      const name = /^!(\w+)$/.exec(node.tag ?? "")?.[1];
      if (!name) return undefined;
      delete node.tag;
      return document.createNode({ [name === "Ref" ? name : `Fn::${name}`]: node });
    },
  });
  return template.safeParse(document.toJS({ maxAliasCount: 1000 })).data;
}

function resolved(value: unknown, references: References): unknown {
  if (Array.isArray(value)) return value.map((item) => resolved(item, references));
  if (!isObject(value)) return typeof value === "number" || typeof value === "boolean" ? String(value) : value;
  const { Ref: name, "Fn::Sub": text } = value;
  if (typeof name === "string") return name === "AWS::NoValue" ? undefined : (references.get(name) ?? unknownValue);
  if (typeof text === "string") {
    const filled = text.replace(/\$\{(.+?)\}/g, (_, inner: string) => String(references.get(inner) ?? unknownValue));
    return filled.includes(unknownValue) ? unknownValue : filled;
  }
  if (Object.keys(value).some((key) => key.startsWith("Fn::"))) return unknownValue;
  return Object.fromEntries(Object.entries(value).map(([key, held]) => [key, resolved(held, references)]));
}

/** Follows `Ref`, and `Fn::Sub` with no variables of its own. */
export function propertiesOf(
  { Resources }: Declarations,
  logicalId: string,
  references: References,
): Declared | undefined {
  return declared.safeParse(resolved(Resources[logicalId]?.Properties, references)).data;
}
