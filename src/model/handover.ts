import * as z from "zod";

// These become file names and the words of commands.
const word = z.string().regex(/^[A-Za-z\d][\w-]*$/);

/** A CloudFormation stack whose resources the project has taken, and which is still deployed. */
export const handoverSchema = z.object({
  account: word,
  region: word,
  name: word,
  /** The stack that nests it. */
  parent: word.optional(),
  parameters: z.array(word),
  /** Absent if a template that retains every resource could not be made. */
  format: z.enum(["json", "yaml"]).optional(),
  /** It is too long to be passed in a request. */
  needsUpload: z.boolean().optional(),
});

export type Handover = z.infer<typeof handoverSchema>;

/** Git ignores this folder, since a template may hold secrets. */
export const handoverFolder = "handover";

export function retainTemplatePath({ account, region, name, format }: Handover): string {
  return `${handoverFolder}/${account}-${region}/${name}.${format}`;
}
