import { parse } from "yaml";
import * as z from "zod";

// A value that an intrinsic function gives is unknown here.
const literal = z.string().optional().catch(undefined);
const literals = z.array(literal).catch([]);
const recordType = z
  .string()
  .regex(/^[A-Z]+$/)
  .optional()
  .catch(undefined);

const declared = z.object({
  Type: recordType,
  RecordSets: z.array(z.object({ Name: literal, Type: recordType })).catch([]),
  PolicyName: literal,
  Roles: literals,
  Users: literals,
  Groups: literals,
});

const template = z.object({
  Resources: z.record(z.string(), z.object({ Properties: declared }).optional().catch(undefined)),
});

export type Declared = z.infer<typeof declared>;
export type Declarations = z.infer<typeof template>["Resources"];

/** The few properties that identify objects, by logical id. Nothing, if the text is no template. */
export function parseDeclarations(text: string): Declarations | undefined {
  return template.safeParse(parse(text, { logLevel: "silent" })).data?.Resources;
}
