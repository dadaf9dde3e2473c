import type { Project } from "../../model/project";

/** What linking one stack needs to know of the whole project. */
export interface LinkContext {
  readonly project: Project;
}

export function linkContext(project: Project): LinkContext {
  return { project };
}
