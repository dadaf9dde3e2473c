import * as z from "zod";

const names = z.array(z.string().min(1));

/** Which objects to import. The manifest stores it, so that a re-run or `drift` can repeat it. */
export const selectionSchema = z.strictObject({
  profiles: names.optional().describe("Named AWS profiles, one per account"),
  assumeRoles: names.optional().describe("Roles to assume, one per account"),
  regions: names.optional().describe('Regions, or "all" for every enabled one'),
  resources: names.optional().describe("Service or type names"),
  types: z.enum(["all", "full"]).optional().describe('With "full", only the types that need no Terraform'),
  excludes: names.optional().describe("Service or type names to leave out"),
  ids: names.optional().describe("Take these objects, of any importable type: aws_TYPE=IMPORT_ID"),
  cloudformationStacks: names.optional().describe("Take the resources of these deployed CloudFormation stacks"),
  vpcs: names.optional().describe("Take these VPCs and all that lives in them"),
  tags: names.optional().describe("Take what has all of these tags: KEY or KEY=VALUE, with * and ? as wildcards"),
  excludeTags: names.optional().describe("Leave out what has any of these tags"),
  filters: names.optional().describe("Take what passes all of these filters, in terraformer's syntax"),
  withDependencies: z.boolean().optional().describe("Add what the selection refers to"),
  readWith: z
    .enum(["generators", "provider"])
    .optional()
    .describe("Have the provider read types that have a generator too"),
  includeDefaults: z.boolean().optional().describe("Import AWS's untouched defaults too"),
  includeSecureStrings: z.boolean().optional().describe("Import SecureString parameters, whose values reach the state"),
});

export type Selection = z.infer<typeof selectionSchema>;

/** A name that is safe as a folder's on any disk. Windows keeps some for its devices. */
export const stackNameSchema = z
  .string()
  .regex(
    /^(?!(con|prn|aux|nul|com\d|lpt\d)$)[a-z\d][a-z\d-]{0,79}$/,
    "expected a stack's name of up to 80 lower-case letters, digits and -",
  );

/** How the project is written. The manifest stores it, and a re-run changes only what it names. */
export const settingsSchema = z.strictObject({
  target: z.enum(["cdktf", "cdktn"]).optional().describe("The framework that the project uses"),
  style: z.enum(["folded", "flat"]).optional().describe("Constructs and loops, or one statement for each resource"),
  references: z
    .enum(["all", "plain"])
    .optional()
    .describe('With "plain", only whole ids and ARNs within a stack become references, and nothing is looked up'),
  backend: z
    .string()
    .regex(/^s3:\/\/[a-z0-9][a-z0-9.-]+(\/[\w./-]*)?$/, "expected s3://BUCKET/PREFIX")
    .optional()
    .describe("Where state is kept: s3://BUCKET/PREFIX"),
  backendRegion: z.string().optional().describe("The state bucket's region; by default the first region imported"),
  secrets: z
    .enum(["detected", "all"])
    .optional()
    .describe("Which environment values and user data stay out of the code"),
  ignoreTags: names.optional().describe("More tags to leave alone: a key, or a prefix ending in *"),
  stacks: z
    .string()
    .regex(/^(region|tag:.+)$/, 'expected "region" or "tag:KEY"')
    .optional()
    .describe(
      'How resources are divided into stacks: "region" or "tag:KEY". By default, by environment if tags show any',
    ),
  placements: z
    .record(z.string(), stackNameSchema)
    .optional()
    .describe("Stacks for new resources, keyed by import id or by TYPE=IMPORT_ID"),
  names: z
    .record(z.string(), z.string().regex(/^[A-Za-z_][\w-]*$/, "expected letters, digits, _ and -"))
    .optional()
    .describe("Terraform names, keyed by import id or by TYPE=IMPORT_ID. A resource in the project is renamed"),
});

export type Settings = z.infer<typeof settingsSchema>;
