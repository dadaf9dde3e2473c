import { npm } from "../../terraform/run";
import type { Write } from "../folder/transaction";
import type { Declarations } from "../inspect/declarations";
import { synthesize } from "../inspect/synthesis";
import { trialFolder } from "./trial-folder";

export type Synthesis = ReadonlyMap<string, Declarations>;

/** How a copy of a project is made and run. */
export interface Runner {
  /** A stack is run only once the user has wired it in. */
  readonly needsWiring?: boolean;
  /** Makes the copy with these writes, and gives the folder that it is run in. */
  copy(scratch: string, writes: readonly Write[]): string;
  /** Gives the project's stacks, or the error. With `only`, other stacks may be missing. */
  synthesize(folder: string, outdir: string, only: readonly string[] | undefined): Promise<Synthesis | string>;
  /** Gives the compiler's output, with paths that are relative to the project. */
  compile(folder: string): Promise<string>;
}

/** Runs a project by the scripts of its own package.json. */
export function projectRunner(directory: string): Runner {
  return {
    copy: (scratch, writes) => trialFolder(directory, scratch, writes),
    synthesize,
    compile: async (folder) => (await npm(folder, ["run", "--silent", "--if-present", "check"])).stdout,
  };
}
