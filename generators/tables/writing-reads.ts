import { typeHooks } from "./hooks.generated";

/** The types whose read by the provider can write to AWS, each with its check. Their generators make the same one. */
export const writingReads = Object.fromEntries(
  Object.entries(typeHooks).flatMap(([type, { writingRead }]) => (writingRead ? [[type, writingRead] as const] : [])),
);
