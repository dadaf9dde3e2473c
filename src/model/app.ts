import * as z from "zod";

const path = z.string().regex(/^[\w@.][\w@. /-]*$/, "expected a relative path of plain characters");

/** The hand-written app that a project's constructs are for. The manifest stores it. */
export const appSchema = z.object({
  /** The path of the project's folder in the app. */
  folder: path,
  /** The path in the app of the bindings that `cdktf get` wrote. Without it, the app has the prebuilt package. */
  generated: path.optional(),
  /** The app runs as compiled JavaScript, which may lie in another folder than its source. */
  isCompiled: z.literal(true).optional(),
});

export type App = z.infer<typeof appSchema>;

/** The key in a synthesized stack's metadata under which each of the project's constructs leaves its name. */
export const wiredKey = "importedConstructs";
