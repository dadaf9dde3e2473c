import { existsSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { ReimportError } from "../model/errors";
import { run, type Place, type Ran } from "./run";
import { entriesRead, importsOnlyPlan, parseShownPlan, statesOf, type SavedPlan } from "./saved-plan";
import { withScratch } from "./scratch";
import { parseStateFile, type StateFile } from "./state-file";

/** A binary, and where and how it runs. */
export interface Terraform extends Place {
  readonly binary: string;
  /** Multiplies how many objects a plan reads at once. */
  readonly pace?: number | undefined;
}

export interface PlanError {
  /** The resource or provider that Terraform blames. It names none for a failed import. */
  readonly address?: string;
  /** The argument that it points at, from the outermost block inwards. */
  readonly path?: readonly string[];
  readonly message: string;
}

const diagnosticLine = z.object({
  diagnostic: z.object({
    severity: z.literal("error"),
    summary: z.string(),
    detail: z.string().optional(),
    address: z.string().optional(),
    snippet: z.object({ context: z.string().nullish(), code: z.string() }).optional(),
  }),
});

export interface Plan extends SavedPlan {
  readonly errors: readonly PlanError[];
  /** What the provider said as it died, if it did. */
  readonly crash?: string;
}

export async function init(
  { binary, ...place }: Terraform,
  subject: string,
  flags: readonly string[] = [],
): Promise<void> {
  const { ok, stdout, stderr } = await run(binary, ["init", "-input=false", "-no-color", ...flags], place);
  if (ok) return;
  throw new ReimportError(
    "terraform-init-failed",
    `"${binary} init" failed for ${subject}:\n${(stderr || stdout).trim()}\n` +
      "It must be able to fetch the provider hashicorp/aws and to reach the state's backend. Check the network, the " +
      "credentials and any provider mirror in the CLI configuration, and run again.",
  );
}

/** The provider has no setting for a rate, so all that we can bound is how many objects it reads at once. */
export function parallelism(pace: number): number {
  const [usual, most] = [10, 40];
  return Math.min(most, Math.max(1, Math.round(usual * pace)));
}

export interface PlanOptions {
  /** Import blocks need no resource blocks. */
  readonly generate?: boolean;
  /** Only what the provider read is wanted, so the changes may be left out. */
  readonly isForReading?: boolean;
  /** Plan only these addresses, and what they refer to. */
  readonly targets?: ReadonlySet<string> | undefined;
  /** Runs the step that calls AWS, when its turn comes. */
  readonly inTurn?: (step: () => Promise<Ran>) => Promise<Ran>;
}

/** Plans without locking or writing the state. */
export function plan(
  { binary, pace, ...place }: Terraform,
  { generate = false, isForReading = false, targets, inTurn = (step) => step() }: PlanOptions = {},
): Promise<Plan> {
  return withScratch(async (scratch) => {
    const file = join(scratch, "plan");
    const flags = ["-json", "-input=false", "-lock=false", `-out=${file}`];
    if (pace !== undefined) flags.push(`-parallelism=${parallelism(pace)}`);
    if (generate) flags.push(`-generate-config-out=${join(scratch, "generated.tf")}`);
    for (const target of targets ?? []) flags.push(`-target=${target}`);
    const planned = await inTurn(() => run(binary, ["plan", ...flags], place));
    const errors = errorsOf(planned);
    const crash = crashOf(planned, errors);
    const entries = isForReading ? entriesRead(file) : undefined;
    if (entries) return { errors, crash, changes: [], states: statesOf(entries) };
    // The state in a targeted plan also holds what was not planned.
    const known = planned.ok && !targets ? importsOnlyPlan(planned.stdout, file) : undefined;
    if (known) return { errors, ...known };

    const shown = existsSync(file) ? await run(binary, ["show", "-json", file], place) : undefined;
    if (shown?.ok) return { errors, crash, ...parseShownPlan(shown.stdout) };
    const unexplained = shown && errors.length === 0 ? errorsOf(shown) : [];
    return { errors: [...errors, ...unexplained], crash, changes: [], states: new Map() };
  });
}

/** Fetches a state from its backend, if there is one yet. `name` is for errors. The provider is not started. */
export async function pullState(
  { binary, ...place }: Terraform,
  name = "pulled by Terraform",
): Promise<StateFile | undefined> {
  const { ok, stdout, stderr } = await run(binary, ["state", "pull", "-no-color"], place);
  if (ok) return stdout.trim() ? parseStateFile(name, stdout) : undefined;
  throw new ReimportError(
    "state-unreadable",
    `Cannot read the state:\n${stderr.trim()}\nCheck the credentials for its backend.`,
  );
}

function errorsOf({ ok, stdout, stderr }: Ran): PlanError[] {
  if (ok) return [];
  const lines = stdout.split("\n").filter((line) => /^\{.*"severity":"error".*\}\r?$/.test(line));
  const errors = lines.flatMap((line) => {
    const { summary, detail, address, snippet } = diagnosticLine.safeParse(JSON.parse(line)).data?.diagnostic ?? {};
    if (summary === undefined) return [];
    // In a JSON config the context is the path of the object that holds the faulty line.
    const [, holder, nested = ""] = /^resource\.([\w-]+\.[\w-]+)(.*)/.exec(snippet?.context ?? "") ?? [];
    const steps = [...(nested.match(/(?<=\.)\w+/g) ?? []), ...(/(?<=^\s*")\w+(?=":)/.exec(snippet?.code ?? "") ?? [])];
    const path = holder && steps.length > 0 ? [...new Set(steps)] : undefined;
    return { address: address ?? holder, path, message: detail ? `${summary}: ${detail}` : summary };
  });
  return errors.length > 0 ? errors : [{ message: stderr.trim() || "Terraform failed without saying why" }];
}

const signsOfCrash = /^(Plugin did not respond|Request cancelled|Plugin error)/;

/** Whether the error only says that the provider has died, which tells nothing about the resource. */
export function followsFromCrash({ message }: PlanError): boolean {
  return signsOfCrash.test(message);
}

function crashOf({ stdout, stderr }: Ran, errors: readonly PlanError[]): string | undefined {
  const panic = /^(?:panic|fatal error): .*/m.exec(`${stderr}\n${stdout}`)?.[0];
  return panic ?? (errors.some(followsFromCrash) ? "it stopped answering" : undefined);
}
