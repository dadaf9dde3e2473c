import { join } from "node:path";
import { fullAddress, stackOfPath, type Placed } from "../../model/project";
import { isState } from "../../model/state";
import { withScratch } from "../../terraform/scratch";
import type { Write } from "../folder/transaction";
import type { Fault } from "./check-text";
import type { Runner, Synthesis } from "./runner";

interface Outcome {
  /** The stacks, or the error. */
  readonly synthesis: Synthesis | string;
  /** Where the copy was, since paths in its stacks name that folder. */
  readonly folder: string;
}

export interface Expected {
  readonly added: readonly Placed[];
  readonly removed: readonly Placed[];
  readonly stacks: readonly string[];
  /** Whether an argument is meant to get another value. */
  readonly mayChange: (stack: string, address: string, argument: string) => boolean;
}

/** Runs the project as a merge would leave it, and compares it with the project as it is. */
export class Trial {
  private original?: Promise<Outcome>;
  private originalErrors?: Promise<string[]>;

  /** `setUp` are writes that the project needs even without the merge. With `only`, no other stack is run. */
  constructor(
    private readonly runner: Runner,
    private readonly setUp: readonly Write[],
    private readonly stacks: readonly string[],
    private readonly only: ReadonlySet<string | undefined> | undefined,
  ) {}

  /** Gives `undefined` if the project does not run even without the merge, so that nothing could be learnt. */
  async run(
    writes: readonly Write[],
    expected: Expected,
  ): Promise<{ faults: Fault[]; synthesis?: Synthesis } | undefined> {
    const before = await (this.original ??= this.synthesized(this.setUp, this.stacks));
    if (this.runner.needsWiring && this.lacksStack(before)) return undefined;
    const after = await this.synthesized(writes, expected.stacks);
    if (typeof after.synthesis === "string") {
      const reason = `the project would not synthesize: ${after.synthesis.split("\n")[0]}`;
      return typeof before.synthesis === "string" ? undefined : { faults: [{ reason }] };
    }
    const { synthesis } = after;
    const added = expected.added.filter(({ stack }) => !this.runner.needsWiring || synthesis.has(stack));
    const faults = addressFaults(before, after, { ...expected, added });
    return { faults: faults.length > 0 ? faults : await this.typeFaults(writes), synthesis };
  }

  private lacksStack({ synthesis }: Outcome): boolean {
    return (
      typeof synthesis !== "string" &&
      this.stacks.some((name) => this.only?.has(name) !== false && !synthesis.has(name))
    );
  }

  private synthesized(writes: readonly Write[], stacks: readonly string[]): Promise<Outcome> {
    const only = this.only && stacks.filter((name) => this.only?.has(name));
    return withScratch(async (scratch) => {
      const folder = this.runner.copy(scratch, writes);
      return {
        folder,
        synthesis: only?.length === 0 ? new Map() : await this.runner.synthesize(folder, join(scratch, "out"), only),
      };
    });
  }

  /** Errors that the user's code had already do not count. */
  private async typeFaults(writes: readonly Write[]): Promise<Fault[]> {
    const errors = await this.typeErrors(writes);
    if (errors.length === 0) return [];
    const earlier = new Set(await (this.originalErrors ??= this.typeErrors(this.setUp)));
    return errors
      .filter((error) => !earlier.has(error))
      .map((error) => ({ stack: stackOfPath(error), reason: `the project would not compile: ${error}` }));
  }

  private typeErrors(writes: readonly Write[]): Promise<string[]> {
    return withScratch(async (scratch) => {
      const output = await this.runner.compile(this.runner.copy(scratch, writes));
      // The rest of a message may quote a value, and its line number moves.
      return [...output.matchAll(/^(.+)\(\d+,\d+\): error (TS\d+)/gm)].map(
        ([, file, code]) => `${file} has error ${code}`,
      );
    });
  }
}

/** Tags are among these, because a change to the provider's default tags is meant to reach every resource. */
const notValues = ["//", "tags", "lifecycle", "provider", "depends_on"];

function addressFaults(before: Outcome, after: Outcome, { added, removed, mayChange }: Expected): Fault[] {
  const stacksOf = ({ synthesis }: Outcome): Synthesis => (typeof synthesis === "string" ? new Map() : synthesis);
  const [was, now] = [stacksOf(before), stacksOf(after)];
  const faults: Fault[] = [];
  const fault = (stack: string, address: string, what: string): void => {
    faults.push({ stack, ids: [address], reason: `${address} ${what}` });
  };
  const differs = (was: unknown, now: unknown): boolean => {
    if (isState(was) && isState(now)) return Object.keys(was).some((key) => differs(was[key], now[key]));
    if (Array.isArray(was) && Array.isArray(now))
      return was.length === now.length && was.some((item, n) => differs(item, now[n]));
    const [old, later] = [String(was).replaceAll(before.folder, ""), String(now).replaceAll(after.folder, "")];
    // A value may become a reference or a secret, or stop being one, and still be the same.
    return now !== undefined && !old.includes("${") && !later.includes("${") && old !== later;
  };

  for (const [stack, { resources, imports }] of was) {
    const later = now.get(stack);
    for (const [address, state] of resources) {
      if (!later?.resources.has(address)) {
        if (!later?.removed.has(address) && !later?.moved.has(address)) fault(stack, address, "would leave the code");
      } else if (imports.has(address) && !later.imports.has(address))
        fault(stack, address, "would lose its import block");
      else {
        const argument = Object.keys(state ?? {})
          .filter((name) => !notValues.includes(name) && !mayChange(stack, address, name))
          .find((name) => differs(state?.[name], later.resources.get(address)?.[name]));
        if (argument) fault(stack, address, `would get another ${argument}, which has not changed in AWS`);
      }
    }
  }
  for (const [stack, { resources, imports }] of typeof before.synthesis === "string" ? [] : now) {
    for (const address of resources.keys()) {
      const isKnown = was.get(stack)?.resources.has(address) === true || imports.has(address);
      if (!isKnown && !mayChange(stack, address, "")) fault(stack, address, "would be created");
    }
  }
  for (const resource of added) {
    const [stack, address] = [now.get(resource.stack), fullAddress(resource)];
    if (!stack?.resources.has(address)) fault(resource.stack, address, "would not be in the stack");
    else if (!stack.imports.has(address)) fault(resource.stack, address, "would have no import block");
  }
  for (const resource of removed) {
    const [stack, address] = [now.get(resource.stack), fullAddress(resource)];
    if (stack?.resources.has(address) || stack?.imports.has(address))
      fault(resource.stack, address, "would still be in the code");
  }
  return faults;
}
