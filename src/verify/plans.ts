import pLimit, { type LimitFunction } from "p-limit";
import { messageOf, ReimportError } from "../model/errors";
import type { Listener } from "../model/events";
import type { Placed, Project } from "../model/project";
import type { Reading } from "../model/state";
import { appRoot } from "../project/app/locate";
import { synthesizeApp } from "../project/app/run-app";
import type { Folder } from "../project/folder/folder";
import { synthesize, type SynthesizedStack } from "../project/inspect/synthesis";
import type { ObjectReader } from "../terraform/object-reader";
import { init, pullState } from "../terraform/plan";
import type { Access } from "./access";
import { examineStack, type ExaminedStack } from "./examine";
import { merged, stackText, targetsOf, type StackText } from "./replan";
import { writingReadErrors } from "./writing-reads";

export interface Planning extends Access {
  readonly read: ObjectReader;
  readonly isFixing: boolean;
  readonly listener: Listener;
}

export interface PlannedStack extends SynthesizedStack, ExaminedStack {
  /** What was planned, if a round of fixes may have to be compared with it. */
  readonly text?: StackText | undefined;
}

/** What the stacks of one round share. */
interface Round extends Planning {
  /** Two installations at once would overwrite each other's files in the plugin cache. */
  readonly initInTurn: LimitFunction;
  /** One plan at a time bounds the provider's calls to AWS. */
  readonly planInTurn: LimitFunction;
}

/** While one stack is planned, the one before it is examined or the next is prepared. */
const stacksAtOnce = 3;

export interface Plans {
  readonly stacks: readonly PlannedStack[];
  readonly synthesisError?: string;
}

const legacyStateWarning =
  "This state was written for other code, such as terraformer's. Applying this project to it would destroy the real " +
  "resources at their old addresses. Do not apply: give the project a fresh state of its own.";

/** Synthesizes a project and plans its stacks. After fixes, a stack that they did not touch keeps its earlier plan. */
export async function planProject(
  { directory, project }: Pick<Folder, "directory" | "project">,
  planning: Planning,
  again?: { readonly earlier: readonly PlannedStack[]; readonly touched: ReadonlySet<string> },
): Promise<Plans> {
  planning.listener({ kind: "progress", activity: "Synthesizing" });
  const synthesized = await (project.app ? synthesizeApp(appRoot(directory, project.app)) : synthesize(directory));
  if (typeof synthesized === "string") return { stacks: [], synthesisError: synthesized };
  if (!again) planning.listener({ kind: "progress", activity: "Preparing the stacks" });
  const failing = new AbortController();
  const terraform = { ...planning.terraform, signal: failing.signal };
  const round = { ...planning, terraform, initInTurn: pLimit(1), planInTurn: pLimit(1) };
  const stacks = await pLimit(stacksAtOnce).map(synthesized.values(), async (stack): Promise<PlannedStack | []> => {
    const held = heldBy(stack, project);
    // An app's other stacks have nothing to do with the project.
    if (held.length === 0) return [];
    const earlier = again?.earlier.find(({ name }) => name === stack.name);
    if (earlier && !held.some((name) => again?.touched.has(name))) return earlier;
    try {
      const text = planning.isFixing ? stackText(stack.workingDirectory) : undefined;
      return { ...stack, text, ...(await planStack({ ...stack, text }, project, round, earlier)) };
    } catch (error) {
      // The others have to stop before the folder is unlocked.
      failing.abort(error);
      return [];
    }
  });
  failing.signal.throwIfAborted();
  return { stacks: stacks.flat() };
}

/** The project's stacks that a synthesized stack holds: itself, or in an app those whose constructs are wired into it. */
function heldBy({ name, wired }: Pick<SynthesizedStack, "name" | "wired">, project: Project): readonly string[] {
  return project.app ? wired.filter((one) => project.stacks.some(({ name }) => name === one)) : [name];
}

async function planStack(
  stack: Omit<PlannedStack, keyof ExaminedStack>,
  project: Project,
  planning: Round,
  earlier: PlannedStack | undefined,
): Promise<ExaminedStack> {
  const terraform = { ...planning.terraform, cwd: stack.workingDirectory };
  try {
    if (!earlier) await planning.initInTurn(() => init(terraform, `the stack ${stack.name}`));
  } catch (error) {
    // Terraform refuses a state of version 0.12, which terraformer writes, before any plan can show the danger.
    if (!/legacy provider|registry\.[\w.]+\/-\//.test(messageOf(error))) throw error;
    return { addresses: [], errors: [{ code: "legacy-state", message: legacyStateWarning }] };
  }
  const applied = (await pullState(terraform))?.entries ?? [];
  const errors = await writingReadErrors(stack, applied, planning);
  if (errors.length > 0) return { addresses: [], errors };
  const held = heldBy(stack, project);
  const resources = project.resources.filter((resource) => held.includes(resource.stack));
  const inTurn = <Result>(work: () => Promise<Result>): Promise<Result> =>
    planning.planInTurn(() => {
      planning.listener({ kind: "progress", activity: `Planning ${stack.name}` });
      return work();
    });
  const read = (some: readonly Placed[]): Promise<Map<string, Reading>> =>
    inTurn(() => readApart(some, project, planning.read));
  const examine = (targets?: ReadonlySet<string>): Promise<ExaminedStack> =>
    examineStack(terraform, resources, applied, read, { thorough: planning.isFixing, targets, inTurn });

  const targets = earlier?.text && stack.text && targetsOf({ ...earlier, text: earlier.text }, stack.text);
  if (!earlier || !targets?.size) return examine();
  const partial = await examine(targets);
  // Terraform refuses some targets, as when a moved block concerns another resource.
  return partial.errors.length > 0 ? examine() : merged(earlier, partial, targets);
}

/** Has the provider read some of one stack's resources outside the project, where their config cannot fail. */
function readApart(
  resources: readonly Placed[],
  { accounts }: Project,
  read: ObjectReader,
): Promise<Map<string, Reading>> {
  const account = accounts.find(({ id }) => id === resources[0]?.account);
  if (!account)
    throw new ReimportError("bad-input", "The manifest lacks a stack's account. Restore it from version control.");
  // With one account, the environment already names the profile, and the user may have chosen another.
  return read(accounts.length > 1 ? account : { ...account, profile: undefined }, resources);
}
