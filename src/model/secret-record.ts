import * as z from "zod";

/** What the manifest keeps about hidden values. It holds names and never a value. */
export const secretRecordSchema = z.object({
  reveal: z.array(z.string()).default([]),
  hide: z.array(z.string()).default([]),
});

export type SecretRecord = z.infer<typeof secretRecordSchema>;
