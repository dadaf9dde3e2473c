import { basename } from "node:path";
import { generatorIndex } from "../../generators/index.generated";
import { typesBy } from "../../generators/tables/facts";
import { alsoListedAs } from "../../generators/tables/named-types";
import { lastingId } from "../../generators/tables/revisions";
import { newestCatalog } from "../catalog/catalog";
import type { Listener } from "../model/events";
import { taggedResource } from "../model/ledger";
import type { Managed } from "../model/other-states";
import { globalRegion, type Identity } from "../model/resource";
import type { Block } from "../model/value";
import { holdingsOf, markOf, marksOf, type Holding } from "./holdings";
import { markIndex } from "./mark-index";
import { readStateFile } from "./state-file";

const alsoManages = typesBy("alsoManagedBy");
const listedTypes = new Set(generatorIndex.map(({ type }) => type));

/**
 * The keys that match a state's resource to live objects. Only types that a scan lists get one, so that the manifest
 * holds no id that AWS would not list.
 */
export function marksIn({ objects, parts, arn }: Pick<Holding, "objects" | "parts" | "arn">): string[] {
  const own = objects.flatMap(({ type, id }) =>
    [type, ...(alsoListedAs[type] ?? []), ...(alsoManages[type] ?? [])]
      .filter((listedAs) => listedTypes.has(listedAs))
      .map((listedAs) => markOf(listedAs, lastingId(type, id))),
  );
  const marks = [...own, ...parts.map(({ mark }) => mark)];
  return marks.length === 0 && arn ? [markOf(taggedResource, arn)] : [...new Set(marks)];
}

/** What the state files given to `--exclude-state` manage. */
export function managedIn(paths: readonly string[], listener: Listener): Managed[] {
  return paths.flatMap((path) => {
    const { lineage, entries } = readStateFile(path);
    const found = holdingsOf(entries, newestCatalog()).flatMap((holding) => {
      const { address, account, region } = holding;
      const marks = marksIn(holding);
      return marks.length > 0 ? { state: basename(path), lineage, address, account, region, marks } : [];
    });
    if (found.length === 0) listener({ kind: "warning", message: `${path} manages nothing that a scan can find.` });
    return found;
  });
}

/** Adds to what the project remembers. A state that was read again replaces its earlier version. */
export function mergeManaged(remembered: readonly Managed[], read: readonly Managed[]): Managed[] {
  const lineages = new Set(read.map(({ lineage }) => lineage));
  const standing = remembered.filter(({ lineage }) => !lineage || !lineages.has(lineage));
  return [
    ...new Map(
      [...standing, ...read].map((one) => [JSON.stringify([one.marks, one.account, one.region]), one]),
    ).values(),
  ];
}

/** Gives a function that finds the Terraform resource which manages an object. */
export function managerFinder(managed: readonly Managed[]): (object: Identity, config?: Block) => Managed | undefined {
  if (managed.length === 0) return () => undefined;
  const managersOf = markIndex(managed);
  return (object, config) =>
    managersOf([...marksOf(object, config), markOf(object.type, lastingId(object.type, object.importId))])
      .filter(({ account = object.account }) => account === object.account)
      .filter(({ region = object.region }) => [region, globalRegion].includes(object.region))
      // Prefer the resource with the fewest marks, such as a rule's own resource over the group that lists the rule.
      .toSorted((a, b) => a.marks.length - b.marks.length)[0];
}
