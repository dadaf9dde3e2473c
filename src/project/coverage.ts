import { generatorIndex, unlistedTypes } from "../../generators/index.generated";
import { typeFacts } from "../../generators/tables/types.generated";
import { defaultCatalog } from "../catalog/catalog";
import type { Coverage } from "../model/project";
import type { Catalog } from "../model/schema";
import type { Selection } from "../model/selection";
import { selectedEntries } from "../survey/generators";
import { selectsByType } from "../survey/scope";

/** Which types a project's selections look for, and why each of the others is left. */
export function coverageOf(selections: readonly Selection[], catalog: Catalog): Coverage {
  const lookedFor = typesOf(selections);
  const unselected = generatorIndex.filter(({ type }) => !lookedFor.has(type));
  const misses = [...lookedFor].flatMap((type) => (typeFacts[type]?.misses ? [[type, typeFacts[type].misses]] : []));
  const unlisted = { ...laterTypes(catalog), ...unlistedTypes };
  return { lookedFor: lookedFor.size, unselected, misses: Object.fromEntries(misses), unlisted };
}

/** The records describe the first provider's types, so nothing lists those that a later one adds. */
function laterTypes(catalog: Catalog): Record<string, string> {
  const added = [...catalog.types].filter((type) => !defaultCatalog.types.has(type));
  const reason = `It came after provider ${defaultCatalog.providerVersion}, and has no listing.`;
  return Object.fromEntries(added.filter((type) => catalog.schemaOf(type).importable).map((type) => [type, reason]));
}

/** The types that the earlier selections looked for, and that the later ones do not. */
export function typesDropped(earlier: readonly Selection[], later: readonly Selection[]): Set<string> {
  const kept = typesOf(later);
  return new Set([...typesOf(earlier)].filter((type) => !kept.has(type)));
}

function typesOf(selections: readonly Selection[]): Set<string> {
  const byType = selections.filter((selection) => selectsByType({ selection }));
  return new Set(byType.flatMap(selectedEntries).map(({ type }) => type));
}
