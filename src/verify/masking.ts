import type { Project } from "../model/project";
import { isState } from "../model/state";
import { forEachString, secretsIn } from "../model/walk";
import { judge, knownObjects, type Known } from "../shape/secrets";
import { CopyFinder, masked } from "../shape/secrets/copies";
import { hiddenMark } from "../shape/secrets/scrub";
import { shapeSpans } from "../shape/secrets/shapes";
import { bodyOf } from "../survey/provider/describe-state";
import type { Examined } from "./examine";
import { anyTrue } from "./plan-differences";

/** Gives a function that takes the project's secrets, and words that look like others, out of a tool's output. */
export function masker(secrets: Iterable<string>): (text: string) => string {
  const copies = new CopyFinder(
    [...secrets].flatMap((secret) => [
      secret,
      JSON.stringify(secret).slice(1, -1),
      Buffer.from(secret).toString("base64"),
    ]),
  );
  return (text) => {
    // Terraform quotes the line of the config that it objects to, where a text with secrets in it stands in base64.
    const encoded = [...text.matchAll(/[A-Za-z\d+/]{16,}={0,2}/g)]
      .filter(([word]) => copies.spans(Buffer.from(word, "base64").toString()).length > 0)
      .map(({ 0: word, index }) => ({ start: index, end: index + word.length, why: "secret" }) as const);
    return masked(text, [...copies.spans(text), ...shapeSpans(text, false), ...encoded], hiddenMark);
  };
}

const knownByProject = new WeakMap<Project, Known>();

/** Tells which arguments to mask: those that Terraform calls sensitive, and those that an import would hide on either side. */
export function secretArguments({ resource, change }: Examined, project: Project): (argument: string) => boolean {
  // Of a resource that the project did not import, too little is known to show its values.
  if (!resource || !change) return () => true;
  const known = knownByProject.get(project) ?? knownObjects(project.resources);
  knownByProject.set(project, known);
  const { before, after, before_sensitive: marked, after_sensitive: toMark } = change.change;
  const doubtful = new Set<string | undefined>();
  for (const state of [before, after]) {
    if (!state) continue;
    forEachString(bodyOf(resource.type, state).config, (text, at) => {
      const { parts } = judge({ type: resource.type }, text, at, { mode: project.settings.secrets, known });
      if (parts.some((part) => typeof part !== "string")) doubtful.add(at.argument.split(".")[0]);
    });
  }
  return (argument) =>
    [marked, toMark].some((mask) => anyTrue(isState(mask) ? mask[argument] : mask)) ||
    doubtful.has(argument) ||
    secretsIn(resource.config.fields[argument] ?? null).length > 0;
}
