import { entriesOf, typesBy } from "../tables/facts";
import { services } from "../tables/services.generated";

/** Each name that terraformer's `--resources` takes for AWS, with the types that it writes. */
export const terraformerServices: ReadonlyMap<string, readonly string[]> = new Map(
  Object.entries(typesBy("terraformer")).sort(([a], [b]) => (a < b ? -1 : 1)),
);

/** Services that AWS has closed, each with the reason. */
export const retiredServices: ReadonlyMap<string, string> = new Map(
  services.flatMap(({ retired = {} }) => Object.entries(retired)),
);

/** Why a name in a selection, a service's or a type's, can no longer be listed, if it cannot. */
export function whyRetired(name: string): string | undefined {
  return [...retiredServices].find(([one]) => one === name || terraformerServices.get(one)?.includes(name))?.[1];
}

/** What a service of terraformer's writes under one type, and this tool under others. */
export const replacements = entriesOf("replaced").map(([type, replaced]) => ({ type, ...replaced }));

/** The types that hold here what terraformer's service holds there. */
export function typesOfService(name: string): readonly string[] {
  return (terraformerServices.get(name) ?? []).flatMap(
    (type) => replacements.find((one) => one.service === name && one.type === type)?.by ?? type,
  );
}
