import { defaultCatalog } from "../catalog/catalog";
import { emptyProject, type Project } from "../model/project";
import { readSecrets } from "../project/folder/folder";
import { masker } from "../shape/secrets/masker";
import type { Examined } from "./examine";
import type { Plans } from "./plans";
import { gravestFirst, problem, type Problem } from "./problem";
import { resourceProblems } from "./resource-problems";
import type { VerifyResult } from "./result";

/** A converted project has no manifest, and imports nothing. */
export const convertedProject: Project = { ...emptyProject, catalog: defaultCatalog };

/** Judges the plans of a project that `convert` wrote. Such a project is meant to create its resources. */
export function convertedResultOf(
  directory: string,
  { stacks, synthesisError }: Plans,
  compileErrors: string | undefined,
): VerifyResult {
  const mask = masker(suppliedValues(directory));
  const notSynthesized = `The project does not synthesize: ${synthesisError}`;
  const problems = gravestFirst([
    ...(compileErrors === undefined ? [] : [problem("compile-failed", { message: mask(compileErrors) })]),
    ...(synthesisError === undefined ? [] : [problem("synthesis-failed", { message: mask(notSynthesized) })]),
    ...stacks.flatMap(({ name: stack, addresses, errors }) => [
      ...errors.map(({ code, address, message }) => problem(code, { stack, address, message: mask(message) })),
      ...addresses.flatMap((examined) => problemsOf(stack, examined, mask)),
    ]),
  ]);
  return {
    directory,
    passed: problems.length === 0,
    stacks: stacks.map(({ name, addresses }) => ({
      name,
      imports: addresses.filter(({ change }) => change?.change.importing).length,
      creates: addresses.filter((examined) => only("create", examined)).length,
      problems: problems.filter(({ stack }) => stack === name).length,
    })),
    problems,
    expected: [],
    fixed: [],
    undeclared: [],
  };
}

/** What stays out of the code: the secrets file's values, and the parameters that the environment gives. */
function suppliedValues(directory: string): string[] {
  const stored = readSecrets(directory);
  const given = Object.entries(process.env).filter(([name]) => name.startsWith("PARAM_") || stored.has(name));
  return [...stored.values(), ...given.flatMap(([, value]) => value || [])];
}

function only(action: string, { change }: Examined): boolean {
  return change?.change.actions.join() === action;
}

function problemsOf(stack: string, examined: Examined, mask: (text: string) => string): Problem[] {
  if (only("delete", examined)) {
    const message = "The code no longer declares it: its block was deleted, or its condition has become false.";
    return [problem("not-declared", { stack, address: examined.address, message })];
  }
  return resourceProblems(stack, examined, convertedProject, mask).filter(({ kind }) => kind !== "create");
}
