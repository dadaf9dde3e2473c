import { basename } from "node:path";
import { generatorIndex } from "../../generators/index.generated";
import { groupBy } from "../../generators/kit/aws";
import { alsoListedAs } from "../../generators/named-types";
import { alsoManages } from "../../generators/terraformer/import-ids";
import type { Listener } from "../model/events";
import { taggedResource } from "../model/ledger";
import type { Managed } from "../model/other-states";
import type { Project } from "../model/project";
import { globalRegion, keyOf, type Identity, type Resource } from "../model/resource";
import type { Block } from "../model/value";
import { holdingsOf, markOf, marksOf, type Holding } from "../sources/terraformer/holdings";
import { readStateFile } from "../terraform/state-file";
import type { Job } from "./job";

const listedTypes = new Set(generatorIndex.map(({ type }) => type));

/** Only what a scan can come upon, so that the manifest holds no id which AWS would not list. */
function marksIn({ objects, parts, arn }: Holding): string[] {
  const own = objects.flatMap(({ type, id }) =>
    [type, ...(alsoListedAs[type] ?? []), ...(alsoManages[type] ?? [])]
      .filter((listedAs) => listedTypes.has(listedAs))
      .map((listedAs) => markOf(listedAs, id)),
  );
  const marks = [...own, ...parts.map(({ mark }) => mark)];
  return marks.length === 0 && arn ? [markOf(taggedResource, arn)] : [...new Set(marks)];
}

/** What the project remembers that other states manage, with these states added. Each replaces its earlier version. */
export function withStates(paths: readonly string[], { managed = [] }: Project, listener: Listener): Managed[] {
  const states = paths.map((path) => ({ path, ...readStateFile(path) }));
  const given = states.flatMap(({ path, lineage, entries }) => {
    const found = holdingsOf(entries).flatMap((holding) => {
      const { address, account, region } = holding;
      const marks = marksIn(holding);
      return marks.length > 0 ? { state: basename(path), lineage, address, account, region, marks } : [];
    });
    if (found.length === 0) listener({ kind: "warning", message: `${path} manages nothing that a scan can find.` });
    return found;
  });
  const standing = managed.filter((old) => !old.lineage || states.every(({ lineage }) => lineage !== old.lineage));
  return [
    ...new Map(
      [...standing, ...given].map((one) => [JSON.stringify([one.marks, one.account, one.region]), one]),
    ).values(),
  ];
}

/** Gives a function that names the resource of another state which manages an object. */
function managerFinder(managed: readonly Managed[]): (object: Identity, config?: Block) => string | undefined {
  const byMark = groupBy(
    managed.flatMap((manager) => manager.marks.map((mark) => ({ mark, manager }))),
    ({ mark }) => mark,
  );
  return (object, config) => {
    const found = marksOf(object, config)
      .flatMap((mark) => byMark.get(mark) ?? [])
      .map(({ manager }) => manager)
      .filter(({ account = object.account }) => account === object.account)
      .filter(({ region = object.region }) => [region, globalRegion].includes(object.region))
      // A rule's own resource says more than the group that lists it.
      .toSorted((a, b) => a.marks.length - b.marks.length)[0];
    return found && `${found.address} in ${found.state}`;
  };
}

/** The jobs, made to skip what other states manage. What the project already holds is still read. */
export function skippingManaged(jobs: readonly Job[], managed: readonly Managed[], project: Project): readonly Job[] {
  if (managed.length === 0) return jobs;
  const managerOf = managerFinder(managed);
  const own = new Set(project.resources.map(keyOf));
  const managedElsewhere: Job["managedElsewhere"] = (sighting) => {
    const manager = own.has(keyOf(sighting)) ? undefined : managerOf(sighting, sighting.body?.config);
    return manager ? { kind: "owned", owner: "Terraform", reason: `it is managed as ${manager}` } : undefined;
  };
  return jobs.map((job) => ({ ...job, managedElsewhere }));
}

export function warnOfTwoManagers(
  resources: readonly Resource[],
  managed: readonly Managed[],
  listener: Listener,
): void {
  const managerOf = managerFinder(managed);
  for (const resource of resources) {
    const manager = managerOf(resource, resource.config);
    const message = `${resource.type} ${resource.importId} is in this project and is also managed as ${manager}. Remove it from one of the two.`;
    if (manager) listener({ kind: "warning", message });
  }
}
