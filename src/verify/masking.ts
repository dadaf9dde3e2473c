import type { Project } from "../model/project";
import { isState } from "../model/state";
import { forEachString, secretsIn } from "../model/walk";
import { judge, knownObjects, type Known } from "../shape/secrets";
import { bodyOf } from "../survey/provider/describe-state";
import type { Examined } from "./examine";
import { anyTrue } from "./plan-differences";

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
    forEachString(bodyOf(resource, state).config, (text, at) => {
      const { parts } = judge({ type: resource.type, catalog: resource.catalog }, text, at, {
        mode: project.settings.secrets,
        known,
      });
      if (parts.some((part) => typeof part !== "string")) doubtful.add(at.argument.split(".")[0]);
    });
  }
  return (argument) =>
    [marked, toMark].some((mask) => anyTrue(isState(mask) ? mask[argument] : mask)) ||
    doubtful.has(argument) ||
    secretsIn(resource.config.fields[argument] ?? null).length > 0;
}
