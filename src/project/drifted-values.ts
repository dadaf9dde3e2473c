import type { Placed } from "../model/project";
import { keyOf, type Resource } from "../model/resource";
import type { Standing } from "../model/standing";
import type { Change, Difference } from "../shape/differences";
import { compareWithManifest, ignoredBy, ignoredIn, isIgnored, owedValues, revertedValues } from "./lagging";
import type { SettledSecrets } from "./secrets/settle";

/** The values in AWS that the code lacks, apart from those that it ignores. */
export function driftOfValues(
  { previous, project }: SettledSecrets,
  read: readonly Resource[],
  standing: Standing,
): { changed: Change[]; ignored: Change[] } {
  const comparison = compareWithManifest(previous, project, read, standing);
  const owed = owedValues(comparison, read, {
    argumentsOf: (resource) => standing.synthesized(resource),
    attribute: (stack, address, name) => standing.attribute(stack, address, name),
  });
  const isRead = new Set(read.map(keyOf));
  const [changed, ignored]: [Change[], Change[]] = [[], []];
  const add = (list: Change[], resource: Placed, differences: Difference[]): void => {
    if (differences.length > 0) list.push({ resource, differences });
  };
  for (const resource of comparison.resources) {
    const values = owed.get(resource) ?? [];
    const code = standing.synthesized(resource);
    const isExpected = ({ path }: Difference): boolean => isIgnored(path, code ? ignoredIn(code) : ignoredBy(resource));
    const reverted = isRead.has(keyOf(resource)) ? revertedValues(resource, standing) : [];
    add(ignored, resource, values.filter(isExpected));
    add(changed, resource, [
      ...values.filter((one) => one.code !== "has" && !isExpected(one)),
      ...reverted.filter(({ path }) => values.every((one) => one.path !== path)),
    ]);
  }
  return { changed, ignored };
}
