import { sortedBy } from "../model/order";
import { stackPath, type Placed } from "../model/project";
import type { Settings } from "../model/selection";
import { isState } from "../model/state";
import { secretsIn } from "../model/walk";
import { anyTrue, isReal, type PlanDifference } from "../passes/plan-differences";
import { textLooksSecret } from "../passes/secret-patterns";
import { extractSecrets } from "../passes/secrets";
import { bodyOf } from "../sources/provider/describe-state";
import type { Examined } from "./verify-stack";

/** The gravest first. */
const kinds = ["destroy", "replace", "compile", "error", "create", "change"] as const;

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

const hidden = "(sensitive)";
const maxShown = 200;

export function gravestFirst(problems: readonly Problem[]): Problem[] {
  return sortedBy(problems, ({ kind, stack, address }) => `${kinds.indexOf(kind)} ${stack} ${address}`);
}

/** Gives a function that takes the project's secrets, and words that look like others, out of a tool's output. */
export function masker(secrets: Iterable<string>): (text: string) => string {
  const forms = [...secrets]
    .filter(({ length }) => length >= 4)
    .flatMap((secret) => [secret, JSON.stringify(secret).slice(1, -1), Buffer.from(secret).toString("base64")])
    .sort((a, b) => b.length - a.length);
  return (text) =>
    forms
      .reduce((rest, form) => rest.replaceAll(form, hidden), text)
      .replace(/\S+/g, (word) => (textLooksSecret(word) ? hidden : word));
}

export function problemsOf(
  stack: string,
  examined: Examined,
  settings: Settings,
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
  if (creates !== deletes) return [{ kind: creates ? "create" : "destroy", ...where }];
  if (!creates && !actions.includes("update")) return [];
  const causes = change?.change.replace_paths?.map(([argument]) => argument) ?? [];
  const secret = secretArguments(examined, settings);
  const real = examined.differences.filter(isReal);
  const changes = (real.length > 0 ? real : examined.differences)
    // A replacement makes every computed attribute unknown.
    .filter(({ argument, isUnknown }) => !creates || !isUnknown || causes.includes(argument))
    .map((difference) => ({
      path: difference.path,
      ...sidesOf(difference, secret(difference.argument)),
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

function sidesOf({ live, planned, isUnknown }: PlanDifference, isSecret: boolean): { live: string; planned: string } {
  const shown = (value: unknown): string => {
    const text = value === null ? "(unset)" : isSecret ? hidden : JSON.stringify(value);
    return text.length > maxShown ? `${text.slice(0, maxShown)}...` : text;
  };
  return { live: shown(live), planned: isUnknown ? "(known after apply)" : shown(planned) };
}

/** By Terraform's marks, and by the rules that keep secrets out of the code, applied to both sides. */
function secretArguments({ resource, change }: Examined, { secrets }: Settings): (argument: string) => boolean {
  // Of a resource that the project did not import, too little is known to show its values.
  if (!resource || !change) return () => true;
  const { before, after, before_sensitive: marked, after_sensitive: toMark } = change.change;
  const sides = [before, after].flatMap((state): Placed[] =>
    state ? [extractSecrets({ ...resource, ...bodyOf(resource.type, state), ignore: {} }, secrets, new Map())] : [],
  );
  return (argument) =>
    [marked, toMark].some((mask) => anyTrue(isState(mask) ? mask[argument] : mask)) ||
    [resource, ...sides].some(({ config }) => secretsIn(config.fields[argument] ?? null).length > 0);
}
