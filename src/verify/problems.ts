import { adoptedSettings } from "../../generators/tables/after-adoption";
import { sortedBy } from "../model/collections";
import { stackPath, type Project } from "../model/project";
import type { Examined } from "./examine";
import { hidden, secretArguments } from "./masking";
import { isReal, type PlanDifference } from "./plan-differences";

/** The gravest first. */
const kinds = ["destroy", "replace", "duplicate", "compile", "error", "create", "change"] as const;

export interface Problem {
  readonly kind: (typeof kinds)[number];
  readonly stack?: string;
  readonly address?: string;
  /** The file in the project that declares the resource. */
  readonly file?: string;
  readonly message?: string;
  readonly arguments?: readonly ArgumentChange[];
}

export interface ArgumentChange {
  readonly path: string;
  /** As JSON, or a few words in parentheses. */
  readonly live: string;
  readonly planned: string;
  readonly forcesReplacement: boolean;
}

const maxShown = 200;

export function gravestFirst(problems: readonly Problem[]): Problem[] {
  return sortedBy(problems, ({ kind, stack, address }) => `${kinds.indexOf(kind)} ${stack} ${address}`);
}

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
export function problemsOf(
  stack: string,
  examined: Examined,
  project: Project,
  mask: (text: string) => string,
): Problem[] {
  const { address, resource, reading, errors, change } = examined;
  const where = { stack, address, file: resource && stackPath(resource.stack, resource.file) };
  const error = (message: string): Problem => ({ kind: "error", ...where, message: mask(message) });
  if (reading?.kind === "missing") return [error(`${resource?.importId} no longer exists`)];
  if (reading?.kind === "failed") return [error(reading.reason)];
  // The provider may repeat itself.
  const messages = new Set(errors.map(({ path, message }) => (path ? `${path.join(".")}: ${message}` : message)));
  if (messages.size > 0) return [...messages].map(error);

  const actions = change?.change.actions ?? [];
  const [creates, deletes] = [actions.includes("create"), actions.includes("delete")];
  if (creates !== deletes) return creates ? [{ kind: "create", ...where }] : [];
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
  return [
    {
      kind: creates ? "replace" : "change",
      ...where,
      arguments: sortedBy(changes, (one) => `${!one.forcesReplacement}`),
    },
  ];
}

function sidesOf(
  { live, planned, isUnknown }: PlanDifference,
  isSecret: boolean,
  mask: (text: string) => string,
): { live: string; planned: string } {
  const shown = (value: unknown): string => {
    const text = value === null ? "(unset)" : isSecret ? hidden : mask(JSON.stringify(value));
    return text.length > maxShown ? `${text.slice(0, maxShown)}...` : text;
  };
  return { live: shown(live), planned: isUnknown ? "(known after apply)" : shown(planned) };
}
