import type { Obstacle, Problem } from "../verify/problem";
import type { VerifyResult } from "../verify/result";
import { listed, shownPath } from "./import-summary";
import { shellWord } from "./terminal";

const titles: Record<Problem["kind"], string> = {
  destroy: "WOULD BE DESTROYED:",
  replace: "WOULD BE REPLACED, which destroys what is there:",
  duplicate: "WOULD BE MANAGED TWICE:",
  compile: "Does not compile:",
  error: "Errors:",
  create: "Would be created, since neither the state nor an import block has it:",
  change: "Would be changed (in AWS -> in the code):",
};

const destruction = [
  "",
  "DO NOT APPLY. The state holds these resources and the code does not declare them, so Terraform would delete them.",
];

const obstacles: Record<Obstacle, string> = {
  "not-imported": "this tool did not write the resource",
  "in-state": "the resource is already in the state; an import brings its code up to date",
  edited: "you have edited its code",
  unreachable: "AWS denied or did not answer a call, which says nothing about the code",
  secret: "the value is in secrets.json, which is yours to change",
  "set-elsewhere": "the value comes from another resource, a file or code of your own",
  "no-fix": "the tool has found no code that the provider plans clean; --report FILE writes what a bug report needs",
};

function problemLines({ stack, address, file, message, obstacle, arguments: changes = [] }: Problem): string[] {
  const subject = [address, file ?? stack].filter(Boolean).join("  ");
  const details = [
    ...(message?.split("\n").filter(Boolean) ?? []),
    ...changes.map(
      ({ path, live, planned, forcesReplacement }) =>
        `${path}: ${live} -> ${planned}${forcesReplacement ? " (forces replacement)" : ""}`,
    ),
    ...(obstacle ? [`Not fixed: ${obstacles[obstacle]}.`] : []),
  ];
  return subject ? [subject, ...details.map((line) => `  ${line}`)] : details;
}

export function verifySummary(result: VerifyResult, hasFixed: boolean): string[] {
  const { stacks, problems, expected, fixed, undeclared } = result;
  return [
    ...stacks.map(({ name, imports, creates, problems }) => {
      const planned = creates === undefined ? `${imports} to import` : `${creates} to create`;
      return `${name}: ${planned}, ${counted(problems)}`;
    }),
    ...Object.entries(titles).flatMap(([kind, title]) => {
      const lines = listed(title, problems.filter((problem) => problem.kind === kind).flatMap(problemLines));
      return kind === "destroy" && lines.length > 0 ? [...lines, ...destruction] : lines;
    }),
    ...listed(
      "Expected, now that these are adopted. Apply soon: it changes the state, and nothing in AWS:",
      expected.map(({ address, settings }) => `${address}: ${settings.join(", ")}`),
    ),
    ...listed(
      "Fixed:",
      fixed.map(({ address, description }) => `${address}: ${description}`),
    ),
    ...listed(
      "In AWS but not in the code, so a rebuild would lose them:",
      undeclared.flatMap(({ address, argument, members }) => members.map((one) => `${address} ${argument}: ${one}`)),
    ),
    "",
    verdict(result, hasFixed),
  ];
}

function counted(problems: number): string {
  return problems === 1 ? "1 problem" : `${problems || "no"} problems`;
}

function verdict({ directory, passed, stacks, problems, expected }: VerifyResult, hasFixed: boolean): string {
  if (passed && expected.length > 0) return "Passed: the plan changes nothing in AWS.";
  if (passed && stacks.some(({ creates }) => creates)) return "Passed: the plan only creates.";
  if (passed)
    return stacks.some(({ imports }) => imports > 0)
      ? "Passed: the plan only imports."
      : "Passed: the plan changes nothing.";
  const advice = `"cdktf-reimport verify ${shellWord(shownPath(directory))} --fix" mends resources that are still to be imported.`;
  const isMendable = !hasFixed && problems.some(({ kind, file }) => file && kind !== "create");
  return `Failed: ${counted(problems.length)}.${isMendable ? ` ${advice}` : ""}`;
}
