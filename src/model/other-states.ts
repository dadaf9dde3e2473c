import * as z from "zod";

/** What the manifest keeps of other Terraform states. It holds addresses and ids, and no other attribute. */

/** A resource of a state that `--exclude-state` named, or one that the user added to this project by hand. */
export const managedSchema = z.object({
  state: z.string(),
  /** Set only for this project's own states. */
  stack: z.string().optional(),
  lineage: z.string().optional(),
  address: z.string(),
  account: z.string().optional(),
  region: z.string().optional(),
  /** A key for each object that it manages, made by `markOf`. */
  marks: z.array(z.string()),
});

export type Managed = z.infer<typeof managedSchema>;

/** What became of one address of a terraformer tree or, with no address, of a file that could not be read. */
export const migratedSchema = z.object({
  /** The file's path, relative to the tree's parent folder. */
  file: z.string(),
  address: z.string().optional(),
  status: z.enum(["migrated", "duplicate", "dropped", "gone", "other provider", "failed"]),
  /** The keys of the resources that took its place. */
  keys: z.array(z.string()),
  /** Why the address, or a part of it, was not migrated. */
  reasons: z.array(z.string()),
});

export type Migrated = z.infer<typeof migratedSchema>;
