import { adoptedSettings } from "../../generators/tables/after-adoption";
import { sortedBy } from "../model/collections";
import type { Project } from "../model/project";
import { hiddenMark } from "../shape/secrets/scrub";
import type { Examined } from "./examine";
import { excerpts } from "./excerpts";
import { secretArguments } from "./masking";
import { isReal, type PlanDifference } from "./plan-differences";
import { problem, type Problem, type ProblemCode } from "./problem";

/** The differences that come from the settings which a resource's code turns on once it is adopted. */
function adoptionDifferences({ resource, change, differences }: Examined): PlanDifference[] {
  if (!resource || change?.change.importing || change?.change.actions.join() !== "update") return [];
  const settings = adoptedSettings(resource.type, { id: resource.importId, config: resource.config.fields }) ?? {};
  return differences.filter(({ path, planned }) => settings[path] === planned);
}

/** The arguments that an update sets, if it does nothing but turn on those settings. */
export function expectedUpdate(examined: Examined): string[] | undefined {
  const expected = adoptionDifferences(examined);
  const isAll = examined.differences.filter(isReal).every((difference) => expected.includes(difference));
  return expected.length > 0 && isAll
    ? expected.map(({ path, planned }) => `${path} = ${JSON.stringify(planned)}`)
    : undefined;
}

/** What is wrong with one address by itself. `addressProblems` explains a destruction. */
export function resourceProblems(
  stack: string,
  examined: Examined,
  project: Project,
  mask: (text: string) => string,
): Problem[] {
  const { address, resource, reading, errors, change } = examined;
  const where = { stack, address };
  const error = (code: ProblemCode, message: string): Problem => problem(code, { ...where, message: mask(message) });
  if (reading?.kind === "missing") return [error("object-missing", `${resource?.importId} no longer exists`)];
  if (reading?.kind === "failed") return [error("read-failed", reading.reason)];
  // The provider may repeat itself.
  const messages = new Map(errors.map(({ path, message }) => [path ? `${path.join(".")}: ${message}` : message, path]));
  if (messages.size > 0)
    return [...messages].map(([message, path]) => ({
      ...error("plan-failed", message),
      argument: path && mask(path.join(".")),
    }));

  const actions = change?.change.actions ?? [];
  const [creates, deletes] = [actions.includes("create"), actions.includes("delete")];
  if (creates !== deletes) return creates ? [problem("would-create", where)] : [];
  if (!creates && (!actions.includes("update") || expectedUpdate(examined))) return [];
  const causes = change?.change.replace_paths?.map(([argument]) => argument) ?? [];
  const secret = secretArguments(examined, project);
  const expected = adoptionDifferences(examined);
  const real = examined.differences.filter((difference) => isReal(difference) && !expected.includes(difference));
  const changes = (real.length > 0 ? real : examined.differences)
    // A replacement makes every computed attribute unknown.
    .filter(({ argument, isUnknown }) => !creates || !isUnknown || causes.includes(argument))
    .map((difference) => ({
      path: difference.path,
      ...sidesOf(difference, secret(difference.argument), mask),
      forcesReplacement: causes.includes(difference.argument),
    }));
  const forcingFirst = sortedBy(changes, (one) => `${!one.forcesReplacement}`);
  return [problem(creates ? "would-replace" : "would-change", { ...where, arguments: forcingFirst })];
}

function sidesOf(
  { live, planned, isUnknown }: PlanDifference,
  isSecret: boolean,
  mask: (text: string) => string,
): { live: string; planned: string } {
  const [old, now] = isSecret ? [hiddenMark, hiddenMark] : excerpts(live, planned, mask);
  return {
    live: live === null ? "(unset)" : old,
    planned: isUnknown ? "(known after apply)" : planned === null ? "(unset)" : now,
  };
}
