import { groupBy } from "../model/collections";
import { commented, construct, expression, fromProvider, imported, verbatim } from "../model/expression";
import type { Lookup } from "../model/lookup";
import type { Placed } from "../model/project";
import type { TypeSchema } from "../model/schema";
import { block, type Block, type Expression, type Imported, type Value } from "../model/value";
import { hasEnums } from "./enum-module";

type Declared = Pick<Placed, "type" | "config" | "holdsData" | "ignore">;

/** The class of a type: the project's own where that narrows enums, and otherwise the stock one. */
export function resourceClass(schema: TypeSchema): Imported {
  const { module, className } = schema;
  return hasEnums(schema) ? imported(`/aws/${module}`, className) : fromProvider(module, className);
}

/** The expression that creates a resource. */
export function newResource(resource: Declared, scope: Value, id: string, dependsOn: readonly Value[]): Expression {
  return expression("resource", [scope, verbatim(id), resourceConfig(resource, dependsOn)], resource.type);
}

/** A resource's arguments, with its dependencies and its lifecycle. */
export function resourceConfig({ config, holdsData, ignore = {} }: Declared, dependsOn: readonly Value[]): Block {
  const isIgnoring = Object.keys(ignore).length > 0;
  const fields = { ...config.fields };
  if (dependsOn.length > 0) fields.dependsOn = [...dependsOn];
  if (holdsData || isIgnoring)
    fields.lifecycle = block({
      ...(holdsData && { preventDestroy: true }),
      ...(isIgnoring && { ignoreChanges: ignoreChanges(ignore) }),
    });
  return block(fields);
}

/** Each reason is a comment above its paths, or above the whole list if there is only one reason. */
function ignoreChanges(ignore: Readonly<Record<string, string>>): Value {
  const byReason = groupBy(Object.entries(ignore), ([, reason]) => sentence(reason));
  const [onlyReason] = byReason.size === 1 ? byReason.keys() : [];
  const paths = [...byReason].flatMap(([reason, entries]) =>
    entries.map(([path], n) => (n === 0 && !onlyReason ? commented(reason, verbatim(path)) : verbatim(path))),
  );
  return onlyReason ? commented(onlyReason, paths) : paths;
}

function sentence(text: string): string {
  return text.replace(/^[a-z](?=[a-z]* )/, (letter) => letter.toUpperCase()).replace(/\.?$/, ".");
}

/** The expression that creates a data source. */
export function newLookup({ module, className, config }: Lookup, scope: Value, id: string): Expression {
  return construct(fromProvider(module, className), scope, verbatim(id), config);
}
