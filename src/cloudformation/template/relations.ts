/** What one resource of a template means for another: its settings, what waits for it, and what it would overwrite. */
import { settingName, type Conversion, type Referrer } from "../../catalog/cloudformation";
import type { Evaluator, Made } from "./evaluate";
import type { Site } from "./stack-builder";
import { callOf, type Template } from "./template";
import { entry, itemsOf, textOf, valueOf, type Term } from "./term";

/**
 * The logical id that a property names with `Ref` or `Fn::GetAtt`, or by repeating the name that a resource in its
 * `DependsOn` has in the same property.
 */
export function namedIn(template: Template, definition: Term, property: string): string | undefined {
  const valueIn = (one: Term | undefined): Term | undefined => entry(entry(one, "Properties"), property);
  const value = valueIn(definition);
  const call = value && callOf(value);
  const isReference = call?.name === "Ref" || call?.name === "Fn::GetAtt";
  const named = isReference ? textOf(itemsOf(call.argument)[0])?.split(".")[0] : undefined;
  if (!value || template.resources.has(named ?? "")) return named;
  const isSame = (id: string): boolean => writtenAs(valueIn(template.resources.get(id))) === writtenAs(value);
  return itemsOf(entry(definition, "DependsOn"))
    .flatMap((item) => textOf(item) ?? [])
    .find(isSame);
}

function writtenAs(term: Term | undefined): string {
  return JSON.stringify(valueOf(term));
}

/** The resources of a type that refer to `logicalId` in a property. */
export function referrersOf(template: Template, logicalId: string, [type, property]: Referrer): [string, Term][] {
  return [...template.resources].filter(
    ([, other]) => textOf(entry(other, "Type")) === type && namedIn(template, other, property) === logicalId,
  );
}

/** The properties that other resources set on this one, each under its condition. */
export function settingsOf(
  logicalId: string,
  { settings = [] }: Conversion,
  template: Template,
  evaluator: Evaluator,
  site: Site,
): (readonly [string, Term | undefined])[] {
  return settings.map(({ of, properties }) => {
    const all = referrersOf(template, logicalId, of).filter(([, other]) => !evaluator.falseConditionOf(other));
    const term = all.reduceRight((later: Term | undefined, [, other]): Term => {
      const [{ at }, name] = [other, entry(other, "Condition")];
      const condition = name ? evaluator.condition(name, site) : true;
      const guards = condition === true ? site.guards : [...site.guards, { condition, holds: true }];
      const entries = properties.flatMap((property): [string, Term][] => {
        const value = evaluator.evaluate(entry(entry(other, "Properties"), property), { ...site, guards });
        return value ? [[property, value]] : [];
      });
      const whenTrue: Term = { kind: "structure", at, entries: new Map(entries) };
      return condition === true ? whenTrue : { kind: "branch", at, condition, whenTrue, whenFalse: later };
    }, undefined);
    return [settingName(of[0]), term];
  });
}

/** The main resource of another logical id, under the attributes that a setting of it has. */
export function asSetting(main: Made, attributes: Readonly<Record<string, string>>): Made {
  const renamed = Object.entries(attributes).flatMap(([name, theirs]) => {
    const attribute = main.target.attributes?.[theirs];
    return attribute ? [[name, attribute] as const] : [];
  });
  return { ...main, target: { ...main.target, attributes: Object.fromEntries(renamed) } };
}

/** Another resource of the same type that has the same value in this property, as written. */
export function rivalOf(template: Template, logicalId: string, definition: Term, property: string): string | undefined {
  const keyOf = (one: Term): string =>
    [
      textOf(entry(one, "Type")),
      namedIn(template, one, property) ?? writtenAs(entry(entry(one, "Properties"), property)),
    ].join();
  return [...template.resources].find(([name, other]) => name !== logicalId && keyOf(other) === keyOf(definition))?.[0];
}
