import { resourceConfig } from "../../code/resource";
import { newConstruct, self } from "../../code/stack-file";
import type { Guard } from "../../model/choice";
import { construct, expression, mapParts, method, property, verbatim } from "../../model/expression";
import { block, is, member, type Block, type Value } from "../../model/value";
import type { ConvertedResource, Declaration, OtherConstruct } from "../template/conversion";
import { computedName, loopsIn, perItem, withoutIdentifiers } from "../template/loops";

/** The expression of a declaration. `nested` has the variables of the nested stacks. */
export function creationOf(one: Exclude<Declaration, { kind: "comment" }>, nested: ReadonlySet<string>): Value {
  // To wait for a nested stack is to wait for all of its resources.
  const awaited = (value: Value): Value => {
    if (is(value, "variable") && nested.has(value.name)) return expression("spread", [property(value, "resources")]);
    return is(value, "choice") ? mapParts(value, awaited) : value;
  };
  if (one.kind === "resource") {
    const { fields } = withLifecycle(resourceConfig(one, one.dependsOn.map(awaited)), one);
    const config = block({ ...(one.provider && { provider: one.provider }), ...fields });
    return expression("resource", [self, idOf(one.address, one.guards), config], one.type);
  }
  if (one.kind !== "construct") return one.value;
  if (one.field) return member(one.argument, "value") ?? "";
  if (one.nested) return newNested(one, one.nested.stack.props.length > 0, one.nested.after.map(awaited));
  if (loopsIn(one.guards).length === 0) return newConstruct(one.className, one.id, one.argument);
  return construct(one.className, self, idOf(one.id, one.guards), one.argument);
}

function idOf(id: string, guards: readonly Guard[]): Value {
  if (loopsIn(guards).length === 0) return verbatim(id);
  return withoutIdentifiers(id) === id ? perItem(id, "_", guards) : computedName(id, guards);
}

function withLifecycle(config: Block, { lifecycle = {} }: ConvertedResource): Block {
  if (Object.keys(lifecycle).length === 0) return config;
  const usual = is(config.fields.lifecycle, "block") ? config.fields.lifecycle.fields : {};
  return block({ ...config.fields, lifecycle: block({ ...usual, ...lifecycle }) });
}

function newNested({ className, id, argument }: OtherConstruct, hasProps: boolean, after: Value[]): Value {
  const created = construct(className, self, verbatim(id), ...(hasProps ? [argument] : []));
  return after.length > 0 ? method(created, "after", after) : created;
}
