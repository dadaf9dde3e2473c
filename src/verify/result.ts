import { wiringOf } from "../code/app/app-files";
import { describeCorrection } from "../model/correction";
import { fullAddress, type Project } from "../model/project";
import type { Folder } from "../project/folder/folder";
import { fileFinder } from "../project/inspect/file-finder";
import { masker } from "../shape/secrets/masker";
import { addressProblems } from "./addresses";
import { undeclaredMembers } from "./completeness";
import type { Fix } from "./fixes";
import { obstacleTo } from "./obstacles";
import type { PlannedStack, Plans } from "./plans";
import { gravestFirst, problem, type Problem } from "./problem";
import { expectedUpdate, resourceProblems } from "./resource-problems";

export interface VerifyResult {
  readonly directory: string;
  /** The project compiles, and no plan does more than import and make the expected updates. */
  readonly passed: boolean;
  readonly stacks: readonly {
    readonly name: string;
    readonly imports: number;
    /** Only in a project that `convert` wrote, where creating is no problem. */
    readonly creates?: number;
    readonly problems: number;
  }[];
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

/** `fixes` is absent if none were asked for. */
export function resultOf(
  folder: Folder,
  { stacks, synthesisError }: Plans,
  fixes: readonly Fix[] | undefined,
  compileErrors: string | undefined,
): VerifyResult {
  const { directory, project } = folder;
  const mask = masker(folder.secrets().values());
  const fileOf = fileFinder(folder);
  const notSynthesized = `The project does not synthesize: ${synthesisError && folder.causeOf(synthesisError)}`;
  const problems = gravestFirst([
    ...(compileErrors === undefined ? [] : [problem("compile-failed", { message: mask(compileErrors) })]),
    ...(synthesisError === undefined ? [] : [problem("synthesis-failed", { message: mask(notSynthesized) })]),
    ...stacks.flatMap(({ name: stack, addresses, errors, resources }) => [
      ...errors.map(({ code, address, message }) => problem(code, { stack, address, message: mask(message) })),
      ...addresses.flatMap((examined) =>
        resourceProblems(stack, examined, project, mask).map((one) => ({
          ...one,
          file: examined.resource && fileOf(examined.resource),
          ...(fixes &&
            one.kind !== "create" && { obstacle: obstacleTo(examined, resources.get(examined.address), folder) }),
        })),
      ),
    ]),
    ...(synthesisError === undefined ? unwiredProblems(stacks, project) : []),
    ...addressProblems(stacks, project, directory),
  ]);
  return {
    directory,
    passed: problems.length === 0,
    stacks: stacks.map(({ name, addresses }) => ({
      name,
      imports: addresses.filter(({ change }) => change?.change.importing).length,
      problems: problems.filter(({ stack }) => stack === name).length,
    })),
    problems,
    expected: stacks.flatMap(({ name: stack, addresses }) =>
      addresses.flatMap((examined) => {
        const settings = expectedUpdate(examined);
        return settings ? { stack, address: examined.address, settings } : [];
      }),
    ),
    fixed: (fixes ?? []).flatMap(({ resource, corrections }) =>
      corrections.map((one) => ({
        stack: resource.stack,
        address: fullAddress(resource),
        description: describeCorrection(one),
      })),
    ),
    // A plan that failed leaves resources out, which would then seem undeclared.
    undeclared: problems.some(({ kind }) => kind === "error") ? [] : undeclared(stacks, project),
  };
}

function undeclared(stacks: readonly PlannedStack[], { ledger }: Project): VerifyResult["undeclared"] {
  const declared = stacks.flatMap(({ name: stack, addresses, resources }) =>
    addresses.flatMap(({ address, change }) => {
      const state = change?.change.after && change.change.before;
      return state
        ? { stack, address, type: change.type, state, arguments: Object.keys(resources.get(address) ?? {}) }
        : [];
    }),
  );
  return undeclaredMembers(declared, ledger).map(({ resource: { stack, address }, ...rest }) => ({
    stack,
    address,
    ...rest,
  }));
}

/** The constructs that no stack of the app has, and that could therefore not be planned. */
function unwiredProblems(stacks: readonly PlannedStack[], project: Project): Problem[] {
  const { app } = project;
  if (!app) return [];
  return project.stacks
    .filter(({ name }) => stacks.every(({ wired }) => !wired.includes(name)))
    .map((stack) => {
      const { importLine, statement } = wiringOf(stack, project, app);
      const message = `No stack of the app has this construct. If one had it and was applied, its next apply would destroy the resources. Add it with:\n${importLine}\n${statement}`;
      return problem("not-wired", { stack: stack.name, message });
    });
}
