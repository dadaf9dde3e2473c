import * as z from "zod";

/** An object that the user took out of the project, with the place that it had there. */
export const forgottenSchema = z.object({
  stack: z.string(),
  type: z.string(),
  address: z.string(),
  importId: z.string(),
  account: z.string(),
  region: z.string(),
  /** The parent's key. */
  parent: z.string().optional(),
});

export type Forgotten = z.infer<typeof forgottenSchema>;
