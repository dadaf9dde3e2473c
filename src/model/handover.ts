import * as z from "zod";

// These values go into file names and shell commands, so only safe characters are allowed.
const word = z.string().regex(/^[A-Za-z\d][\w-]*$/);

/** A CloudFormation stack whose resources the project has imported, and which is still deployed. */
export const handoverSchema = z.object({
  account: word,
  region: word,
  name: word,
  /** The stack that nests it. */
  parent: word.optional(),
  parameters: z.array(word),
  /** Absent if a template that retains every resource could not be made. */
  format: z.enum(["json", "yaml"]).optional(),
  /** The template is too long to be passed in a request, so it has to go to S3 first. */
  needsUpload: z.boolean().optional(),
});

export type Handover = z.infer<typeof handoverSchema>;

/** Git ignores this folder, since a template may hold secrets. */
export const handoverFolder = "handover";

export function retainTemplatePath({ account, region, name, format }: Handover): string {
  return `${handoverFolder}/${account}-${region}/${name}.${format}`;
}
