import * as z from "zod";
import type { Value } from "../model/value";

// Names and paths become code and file names, so a manifest that was tampered with must not widen them.
export const projectPath = z
  .string()
  .regex(/^(?!.*(^|\/)\.\.?(\/|$))[\w.-]+(\/[\w.-]+)*$/, "expected a path inside the project");

export const value: z.ZodType<Value> = z.lazy(() =>
  z.union([z.string(), tagged, z.array(value), z.number(), z.boolean(), z.null()]),
);
export const block = z.object({ kind: z.literal("block"), fields: z.record(z.string(), value) });
const tagged = z.discriminatedUnion("kind", [
  block,
  z.object({ kind: z.literal("map"), entries: z.array(z.tuple([z.string(), value])) }),
  z.object({ kind: z.literal("json"), document: value, indent: z.int().optional() }),
  z.object({ kind: z.literal("secret"), name: z.string() }),
  z.object({ kind: z.literal("archive"), path: projectPath }),
]);
