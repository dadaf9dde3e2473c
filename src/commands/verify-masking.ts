import type { Placed, Project } from "../model/project";
import { isState } from "../model/state";
import { secretsIn } from "../model/walk";
import { anyTrue } from "../passes/plan-differences";
import { textLooksSecret } from "../passes/secrets";
import { extractSecrets } from "../passes/secrets/extract";
import { bodyOf } from "../sources/provider/describe-state";
import type { Examined } from "./verify-stack";

export const hidden = "(sensitive)";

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

/** By Terraform's marks, and by the rules that keep secrets out of the code, applied to both sides. */
export function secretArguments(
  { resource, change }: Examined,
  { settings: { secrets } }: Project,
): (argument: string) => boolean {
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
