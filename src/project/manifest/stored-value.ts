import * as z from "zod";
import type { Value } from "../../model/value";

// Files are written to these paths, so none may lead out of the project, whoever edited the manifest.
export const projectPath = z
  .string()
  .regex(/^(?!.*(^|\/)\.\.?(\/|$))[\w.-]+(\/[\w.-]+)*$/, "expected a path inside the project");

export const value: z.ZodType<Value> = z.lazy(() =>
  z.union([z.string(), tagged, z.array(value), z.number(), z.boolean(), z.null()]),
);
export const block = z.object({ kind: z.literal("block"), fields: z.record(z.string(), value) });
const secret = z.object({ kind: z.literal("secret"), name: z.string(), isNumber: z.literal(true).optional() });
const tagged = z.discriminatedUnion("kind", [
  block,
  z.object({ kind: z.literal("map"), entries: z.array(z.tuple([z.string(), value])) }),
  z.object({ kind: z.literal("json"), document: value, indent: z.int().optional() }),
  secret,
  z.object({
    kind: z.literal("redacted"),
    parts: z.array(z.union([z.string(), secret])),
    base64: z.literal(true).optional(),
  }),
  z.object({ kind: z.literal("archive"), path: projectPath }),
]);
