import { groupBy } from "../../src/model/collections";
import type { Remark } from "../../src/cloudformation/template/conversion";
import type { Converted, Outcome } from "./convert";
import type { Failures } from "./stages";

/** A custom resource, a macro or cfn-init. */
function needsCloudFormation({ code, path }: Remark): boolean {
  return code === "custom-resource" || code === "needs-transform" || path.endsWith("AWS::CloudFormation::Init");
}

export function printConversions(outcomes: readonly Outcome[], listsFindings: boolean): void {
  const converted = outcomes.filter((one) => one.kind === "converted");
  const partial = converted.filter(({ result }) => result.hasFindings);
  const bound = partial.filter(({ result }) => result.notConverted.some(needsCloudFormation));
  const rest = partial.filter((one) => !bound.includes(one));

  for (const one of outcomes) if (one.kind !== "converted") console.log(`${one.kind} ${one.path}: ${one.reason}`);
  for (const one of listsFindings ? [...bound, ...rest] : []) {
    console.log(`${one.path}${bound.includes(one) ? " (needs CloudFormation)" : ""}`);
    for (const { path, code, reason } of one.result.notConverted) console.log(`  ${code} ${path}: ${reason}`);
  }
  console.log(`${outcomes.length} templates`);
  console.log(`  ${converted.length - partial.length} convert whole`);
  console.log(`  ${bound.length} have a part that only CloudFormation can run`);
  console.log(`  ${rest.length} have other findings`);
  const findings = rest.flatMap(({ result }) => [...new Set(result.notConverted.map(({ code }) => code))]);
  for (const [code, { length }] of groupBy(findings, (one) => one)) console.log(`    ${length} with ${code}`);
  for (const kind of ["refused", "crashed"])
    console.log(`  ${outcomes.filter((one) => one.kind === kind).length} ${kind}`);
}

export function printStage(verb: string, projects: readonly Converted[], failures: Failures): void {
  for (const { id, path, result } of projects) {
    for (const error of failures.get(id) ?? [])
      console.log(`${path} (exit ${result.hasFindings ? 3 : 0}): ${error.replace(/\s+/g, " ").slice(0, 400)}`);
  }
  const passing = (some: readonly Converted[]): string =>
    `${some.filter(({ id }) => !failures.has(id)).length} of ${some.length}`;
  const whole = projects.filter(({ result }) => !result.hasFindings);
  console.log(`${passing(projects)} ${verb}, and ${passing(whole)} that convert whole`);
}
