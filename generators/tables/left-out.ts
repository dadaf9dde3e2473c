import { generatorIndex, unlistedTypes } from "../index.generated";
import { typesBy } from "./facts";

/** Why a scan does not look for each of the other types: its own reason, or else the listed type that it is too. */
export function leftOutTypes(): Map<string, string> {
  const listed = new Set(generatorIndex.map(({ type }) => type));
  const twins = Object.entries({ ...typesBy("alsoManagedBy"), ...typesBy("sameAs") }).flatMap(([type, others]) => {
    const imported = others.filter((other) => listed.has(other));
    if (listed.has(type) || imported.length === 0) return [];
    return [[type, `What it manages is imported as ${imported.join(" or ")}.`] as const];
  });
  return new Map([...twins, ...Object.entries(unlistedTypes)]);
}
