import type { State } from "../model/state";
import type { Folder } from "../project/folder/folder";
import { readingOf } from "../terraform/isolate";
import { doubtAbout } from "./disputes";
import { isEdited } from "./edited";
import type { Examined } from "./examine";
import { isReal } from "./plan-differences";
import type { Obstacle } from "./problem";

export function obstacleTo(examined: Examined, synthesized: State | undefined, folder: Folder): Obstacle {
  const { resource, isPending, reading, errors, differences } = examined;
  if (!resource) return "not-imported";
  if (!isPending) return resource.importFile && !reading ? "no-fix" : "in-state";
  if (isEdited(resource, folder)) return "edited";
  const readings = [reading, ...errors.map(readingOf)];
  if (readings.some((one) => one?.kind === "failed" && one.isPassing)) return "unreachable";
  const doubts = differences.filter(isReal).map((difference) => doubtAbout(difference, resource, synthesized));
  return doubts.find(Boolean) ?? "no-fix";
}
