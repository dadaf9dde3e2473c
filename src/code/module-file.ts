import { builtIn, fromProvider, imported, variable } from "../model/expression";
import type { Lookup } from "../model/lookup";
import { addedFolder, type LinkedModule, type Placed } from "../model/project";
import { schemaOf } from "../model/schema";
import { bind, blank, group, parameter, run, type Statement } from "../model/statement";
import { block, type Block } from "../model/value";
import { constructId, followingCalls } from "./declaration";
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
  const { variable: name, after = [] } = resource;
  const following = followingCalls(resource, variable(name)).map(run);
  const dependsOn = after.map((target) => ({ kind: "reference" as const, target }));
  const created = newResource(resource, variable("scope"), constructId(resource), dependsOn);
  return group(bind(isUsed || following.length > 0 ? name : undefined, created), ...following);
}
