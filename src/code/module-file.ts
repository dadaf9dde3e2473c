import { adoptedSettings } from "../../generators/tables/after-adoption";
import { revisedTypes } from "../../generators/tables/revisions";
import { builtIn, call, fromProvider, imported, method, variable, verbatim } from "../model/expression";
import type { Lookup } from "../model/lookup";
import { addedFolder, type LinkedModule, type Placed } from "../model/project";
import { schemaOf } from "../model/schema";
import { bind, blank, comment, group, parameter, run, type Statement } from "../model/statement";
import { block, type Block } from "../model/value";
import { camelCase } from "../model/words";
import { adoptionModule } from "./lib/adoption-helpers";
import { newLookup, newResource, resourceClass } from "./resource";

export const constructType = imported("constructs", "Construct");

/** `{ a, b }` */
export function objectOf(variables: readonly string[]): Block {
  return block(Object.fromEntries(variables.map((name) => [name, variable(name)])));
}

/** A file of resources: one function, which takes the resources that it needs and returns those that others need. */
export function moduleFile(module: LinkedModule, byVariable: ReadonlyMap<string, Placed | Lookup>): Statement[] {
  const { file, functionName, resources, lookups, needs, gives, uses } = module;
  const body = resources.map((one) => declaration(one, uses.has(one.variable) || gives.includes(one.variable)));
  for (const one of lookups) body.push(group(bind(one.variable, newLookup(one, variable("scope"), one.address))));
  if (gives.length > 0) body.push(blank, { kind: "return", value: objectOf(gives) });

  const parameters = [parameter(resources.length + lookups.length > 0 ? "scope" : "_scope", constructType)];
  const exported = file.startsWith(addedFolder) ? "export default" : "export";
  const main: Statement = { kind: "function", exported, name: functionName, parameters, body };
  if (needs.length === 0) return [main];

  const taken = needs.filter((name) => uses.has(name)).map((name) => ({ name }));
  parameters.push(parameter(taken.length > 0 ? taken : "_unused", builtIn("Dependencies")));
  const members = needs.flatMap((name) => {
    const needed = byVariable.get(name);
    if (!needed) return [];
    const type = "catalog" in needed ? resourceClass(schemaOf(needed)) : fromProvider(needed.module, needed.className);
    return { name, type: { oneOf: [type] } };
  });
  return [{ kind: "interface", name: "Dependencies", members }, main];
}

function declaration(resource: Placed, isUsed: boolean): Statement {
  const { address, variable: name, after = [] } = resource;
  // Construct ids must be unique across types and a pinned address need not be, so it is set afterwards.
  const isPinned = camelCase(address) !== name;
  const following = adoptionStatements(resource);
  if (isPinned) following.unshift(run(method(variable(name), "overrideLogicalId", verbatim(address))));
  const dependsOn = after.map((target) => ({ kind: "reference" as const, target }));
  const created = newResource(resource, variable("scope"), isPinned ? name : address, dependsOn);
  return group(bind(isUsed || following.length > 0 ? name : undefined, created), ...following);
}

/** The statements that keep a resource safe once it is adopted. */
function adoptionStatements({ type, catalog, importId: id, variable: name, config }: Placed): Statement[] {
  const statements: Statement[] = [];
  const settings = adoptedSettings(type, { id, config: config.fields });
  if (settings) {
    const props = Object.entries(settings).map(([key, value]) => [
      catalog.schemaOf(type).arguments[key]?.prop ?? key,
      value,
    ]);
    statements.push(
      run(call(imported(adoptionModule, "onceAdopted"), variable(name), block(Object.fromEntries(props)))),
    );
  }
  const revised = revisedTypes[type];
  if (revised) {
    statements.push(
      comment("Deploys register its revisions. Remove the next line to register them from here."),
      run(call(imported(`/lib/${revised.file}`, revised.helper), variable(name))),
    );
  }
  return statements;
}
