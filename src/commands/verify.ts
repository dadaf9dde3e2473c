import { generatorIndex } from "../../generators/index.generated";
import { describeCorrection } from "../model/correction";
import { messageOf, ReimportError } from "../model/errors";
import type { Listener } from "../model/events";
import { tagFilter } from "../model/ignored-tags";
import { ledgerEntry } from "../model/ledger";
import { fullAddress, stackPath, type Placed, type Project } from "../model/project";
import { keyOf } from "../model/resource";
import type { Reading } from "../model/state";
import { Folder, withFolder } from "../project/folder/folder";
import { isHeldByEdit } from "../project/reconcile";
import { updateProject } from "../project/write";
import { endpointEnv, type ProviderOptions } from "../survey/read";
import { findTerraform } from "../terraform/binary";
import { withObjectReader, type ObjectReader } from "../terraform/object-reader";
import { init, type Terraform } from "../terraform/plan";
import { addressProblems } from "../verify/addresses";
import { compile, installIfNeeded, synthesize, type Synthesized } from "../verify/build";
import { undeclaredMembers } from "../verify/completeness";
import { examineStack, type ExaminedStack } from "../verify/examine";
import { fixFor, type Fix } from "../verify/fixes";
import { masker } from "../verify/masking";
import { expectedUpdate, gravestFirst, problemsOf, type Problem } from "../verify/problems";
import { hazardsOf, type Hazard } from "../verify/writing-reads";

export interface VerifyOptions extends ProviderOptions {
  readonly directory: string;
  /** Mend the resources that are still to be imported, and plan again. */
  readonly fix?: boolean;
  /** In place of the one that the project stores. `false` leaves the choice to the environment. */
  readonly profile?: string | false;
  readonly onEvent?: Listener;
}

export interface VerifyResult {
  readonly directory: string;
  /** The project compiles, and no plan does more than import and make the expected updates. */
  readonly passed: boolean;
  readonly stacks: readonly { readonly name: string; readonly imports: number; readonly problems: number }[];
  /** The gravest first. After `fix`, those that remain. */
  readonly problems: readonly Problem[];
  /** Updates that only turn on what the code sets once a resource is adopted, such as a final snapshot. */
  readonly expected: readonly {
    readonly stack: string;
    readonly address: string;
    readonly settings: readonly string[];
  }[];
  readonly fixed: readonly { readonly stack: string; readonly address: string; readonly description: string }[];
  /** Rules, routes and entries that AWS has and the code does not. They change no plan. */
  readonly undeclared: readonly {
    readonly stack: string;
    readonly address: string;
    readonly argument: string;
    readonly members: readonly string[];
  }[];
}

/** One fix can uncover the next: an invalid value hides a difference, which hides an argument that is never read. */
const maxRounds = 5;

const oldStateWarning =
  "This state was written for other code, such as terraformer's. Applying this project to it would destroy the real " +
  "resources at their old addresses. Do not apply: give the project a fresh state of its own.";

/** Compiles, synthesizes and plans a project. It never applies, and never writes or locks the state. */
export async function verifyProject(options: VerifyOptions): Promise<VerifyResult> {
  const { onEvent: listener = () => undefined } = options;
  const { directory, project } = Folder.existing(options.directory);
  const binary = await findTerraform(options, "to verify a project");
  const profile = profileOf(project, options);
  const terraform = { binary, env: { ...profileEnv(profile), ...endpointEnv(options) } };
  const check: HazardCheck = (stack, place) => hazardsOf(stack, place, profile, { endpointUrl: options.endpointUrl });
  return withFolder(directory, async (opened) => {
    await installIfNeeded(directory, listener);
    return withObjectReader(terraform, listener, async (read) => {
      const verification = new Verification(opened, terraform, read, check, Boolean(options.fix), listener);
      await verification.plan();
      for (let round = 0; options.fix && round < maxRounds; round++) {
        const touched = await verification.fix();
        if (touched.size === 0) break;
        await verification.plan(touched);
      }
      return verification.result();
    });
  });
}

type HazardCheck = (stack: Synthesized, terraform: Terraform) => Promise<Hazard[]>;

/** The stacks of a project with one account name no profile, so the environment has to. */
function profileOf({ accounts }: Project, options: VerifyOptions): string | undefined {
  return (options.profile ?? (accounts.length === 1 ? accounts[0]?.profile : undefined)) || undefined;
}

/** The manifest does not store which sensitive arguments hold plain text, and a rewrite would hide their values. */
async function withReadable(resource: Placed): Promise<Placed> {
  const entry = resource.providerRead ? undefined : generatorIndex.find(({ type }) => type === resource.type);
  return { ...resource, readable: (await entry?.load())?.readable };
}

/** Keys in the environment would outrank the profile. */
function profileEnv(profile: string | undefined): Terraform["env"] {
  if (!profile) return {};
  return {
    AWS_PROFILE: profile,
    AWS_ACCESS_KEY_ID: undefined,
    AWS_SECRET_ACCESS_KEY: undefined,
    AWS_SESSION_TOKEN: undefined,
  };
}

/** The latest plan of each stack, and the fixes made so far. */
class Verification {
  private readonly stacks = new Map<string, Synthesized & ExaminedStack>();
  private readonly fixed: VerifyResult["fixed"][number][] = [];
  private failure: string | undefined;

  constructor(
    private folder: Folder,
    private readonly terraform: Terraform,
    private readonly read: ObjectReader,
    private readonly check: HazardCheck,
    private readonly fixing: boolean,
    private readonly listener: Listener,
  ) {}

  async plan(only?: ReadonlySet<string>): Promise<void> {
    this.listener({ kind: "progress", activity: "Synthesizing" });
    const synthesized = await synthesize(this.folder.directory);
    if (typeof synthesized === "string") {
      this.failure = `The project does not synthesize: ${synthesized}`;
      return this.stacks.clear();
    }
    for (const stack of synthesized.filter(({ name }) => only?.has(name) ?? true)) {
      this.listener({ kind: "progress", activity: `Planning ${stack.name}` });
      this.stacks.set(stack.name, { ...stack, ...(await this.examine(stack)) });
    }
  }

  private async examine(synthesized: Synthesized): Promise<ExaminedStack> {
    const { name, folder } = synthesized;
    const terraform = { ...this.terraform, cwd: folder };
    try {
      if (!this.stacks.has(name)) await init(terraform, `the stack ${name}`);
    } catch (error) {
      // A state of Terraform 0.12, which terraformer writes, stops init before any plan can show the danger.
      if (/legacy provider|registry\.[\w.]+\/-\//.test(messageOf(error)))
        return { addresses: [], errors: [oldStateWarning] };
      throw error;
    }
    const hazards = await this.check(synthesized, terraform);
    if (hazards.length > 0) {
      const addresses = hazards.map(({ address, message }) => ({
        address,
        isPending: false,
        errors: [{ message }],
        differences: [],
      }));
      return { addresses, errors: [] };
    }
    const resources = this.folder.project.resources.filter(({ stack }) => stack === name);
    return examineStack(terraform, resources, (open) => this.readAlone(open), this.fixing);
  }

  private readAlone(resources: readonly Placed[]): Promise<Map<string, Reading>> {
    const { accounts } = this.folder.project;
    const account = accounts.find(({ id }) => id === resources[0]?.account);
    if (!account)
      throw new ReimportError("bad-input", "The manifest lacks a stack's account. Restore it from version control.");
    return this.read(accounts.length > 1 ? account : { ...account, profile: undefined }, resources);
  }

  /** Writes one round of fixes, and gives the stacks that they touch. */
  async fix(): Promise<Set<string>> {
    const { project, stateOf, directory } = this.folder;
    const isIgnoredTag = tagFilter(project.settings);
    const mask = masker(this.folder.secrets().values());
    const current = new Map(project.resources.map((resource) => [keyOf(resource), resource]));
    const fixes = [...this.stacks.values()]
      .flatMap(({ addresses }) => addresses)
      .flatMap((examined): Fix | [] => {
        const resource = examined.isPending && examined.resource && current.get(keyOf(examined.resource));
        if (!resource || stateOf(stackPath(resource.stack, resource.file)) !== "pristine") return [];
        const fix = fixFor(resource, examined, isIgnoredTag, mask);
        const isHeld =
          fix?.outcome && isHeldByEdit(resource, project, (file) => stateOf(stackPath(resource.stack, file)));
        return fix && !isHeld ? fix : [];
      });
    if (fixes.length === 0) return new Set();

    const leaving = new Set(fixes.flatMap(({ resource, outcome }) => (outcome ? keyOf(resource) : [])));
    const corrections = [...project.corrections, ...fixes.flatMap((fix) => fix.corrections)];
    updateProject(this.folder, {
      resources: await Promise.all(fixes.flatMap(({ resource, outcome }) => (outcome ? [] : withReadable(resource)))),
      ledger: fixes.flatMap(({ resource, outcome }) => (outcome ? ledgerEntry(resource, outcome) : [])),
      remove: (resource) => leaving.has(keyOf(resource)),
      corrections: [...new Map(corrections.map((correction) => [JSON.stringify(correction), correction])).values()],
      listings: new Set(),
      isGone: () => undefined,
      accounts: [],
      selections: [],
      settings: {},
    });
    this.folder = new Folder(directory);
    for (const { resource, corrections } of fixes) {
      const where = { stack: resource.stack, address: fullAddress(resource) };
      for (const correction of corrections) this.fixed.push({ ...where, description: describeCorrection(correction) });
    }
    return new Set(fixes.map(({ resource }) => resource.stack));
  }

  async result(): Promise<VerifyResult> {
    const { directory, project } = this.folder;
    this.listener({ kind: "progress", activity: "Compiling" });
    const objections = await compile(directory);
    const mask = masker(this.folder.secrets().values());
    const planned = [...this.stacks.values()];
    const ofAddresses = addressProblems(planned, project, directory);
    const stacks = planned.map(({ name, addresses, errors }) => ({
      name,
      imports: addresses.filter(({ change }) => change?.change.importing).length,
      problems: [
        ...errors.map((message): Problem => ({ kind: "error", stack: name, message: mask(message) })),
        ...addresses.flatMap((examined) => problemsOf(name, examined, project, mask)),
        ...ofAddresses.filter(({ stack }) => stack === name),
      ],
    }));
    const problems = gravestFirst([
      ...(objections === undefined ? [] : [{ kind: "compile", message: mask(objections) } as const]),
      ...(this.failure === undefined ? [] : [{ kind: "error", message: mask(this.failure) } as const]),
      ...stacks.flatMap((stack) => stack.problems),
    ]);
    return {
      directory,
      passed: problems.length === 0,
      stacks: stacks.map((stack) => ({ ...stack, problems: stack.problems.length })),
      problems,
      expected: planned.flatMap(({ name: stack, addresses }) =>
        addresses.flatMap((examined) => {
          const settings = expectedUpdate(examined);
          return settings ? { stack, address: examined.address, settings } : [];
        }),
      ),
      fixed: this.fixed,
      // A plan that failed leaves resources out, which would then seem undeclared.
      undeclared: problems.some(({ kind }) => kind === "error") ? [] : this.undeclared(),
    };
  }

  private undeclared(): VerifyResult["undeclared"] {
    const declared = [...this.stacks.values()].flatMap(({ name: stack, addresses, arguments: set }) =>
      addresses.flatMap(({ address, change }) => {
        const state = change?.change.after && change.change.before;
        return state ? { stack, address, type: change.type, state, arguments: set.get(address) ?? [] } : [];
      }),
    );
    return undeclaredMembers(declared, this.folder.project.ledger).map(({ resource: { stack, address }, ...rest }) => ({
      stack,
      address,
      ...rest,
    }));
  }
}
