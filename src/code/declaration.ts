import { adoptedSettings } from "../../generators/tables/after-adoption";
import { revisedTypes } from "../../generators/tables/revisions";
import { call, commented, imported, method, verbatim } from "../model/expression";
import { addressesOf, type Placed } from "../model/project";
import { block, type Value } from "../model/value";
import { camelCase } from "../model/words";
import { adoptionModule, movesModule } from "./lib/adoption-helpers";

/** The alias of the provider that adds no default tags. */
export const untaggedAlias = "untagged";

/** Construct ids must be unique across types and a pinned address need not be, so that is set afterwards. */
export function constructId({ address, variable }: Placed): string {
  return camelCase(address) === variable ? address : variable;
}

/** The calls that follow the statement which creates a resource. `created` stands for it. */
export function followingCalls(resource: Placed, created: Value): Value[] {
  const { type, catalog, address, importId: id, config } = resource;
  const calls: Value[] = [];
  if (constructId(resource) !== address) calls.push(method(created, "overrideLogicalId", verbatim(address)));
  if (resource.movedFrom) calls.push(moveCall(resource, created));
  if (resource.shunsDefaultTags) {
    const override = method(created, "addOverride", "provider", `aws.${untaggedAlias}`);
    calls.push(commented("The stack's default tags would change it.", override));
  }
  const settings = adoptedSettings(type, { id, config: config.fields });
  if (settings) {
    const { arguments: known } = catalog.schemaOf(type);
    const props = Object.entries(settings).map(([key, value]) => [known[key]?.prop ?? key, value]);
    calls.push(call(imported(adoptionModule, "onceAdopted"), created, block(Object.fromEntries(props))));
  }
  const revised = revisedTypes[type];
  if (revised) {
    const leave = call(imported(`/lib/${revised.file}`, revised.helper), created);
    calls.push(commented("Deploys register its revisions. Remove the next line to register them from here.", leave));
  }
  return calls;
}

/** CDKTF gives a resource only one `moved` block, and a state may be at any step of a chain of renames. */
function moveCall(resource: Placed, created: Value): Value {
  const earlier = addressesOf(resource).slice(0, -1).map(verbatim);
  if (earlier.length === 1) return method(created, "moveFromId", ...earlier);
  return call(imported(movesModule, "movedThrough"), created, ...earlier);
}
