import { mapOutcomes } from "../../model/choice";
import { imported, isDeferred, property, typed, variable, variablesIn } from "../../model/expression";
import { block, is, type Value } from "../../model/value";
import { slug } from "../../model/words";
import { asString, isList } from "./coerce";
import { nestedModule, type ConvertedStack, type Place, type Prop } from "./conversion";
import { TemplateFault } from "./document";
import type { Evaluator } from "./evaluate";
import { expectation, fromText, parse } from "./parameter-types";
import { dependency } from "./resources";
import type { Source } from "./source";
import { addGap, type Site, type StackBuilder } from "./stack-builder";
import { entry, itemsOf, textOf, valueOf, type Term } from "./term";

/** Converts the nested template, given the value that its parent passes for each parameter. */
export type ConvertChild = (passed: ReadonlyMap<string, Value>) => ConvertedStack;

/** These concern only how CloudFormation finds and deploys the template. */
const understoodProperties = ["TemplateURL", "Parameters", "TimeoutInMinutes"];

/** Declares a nested stack as a construct, whose props are its parameters and whose fields are its outputs. */
export function declareNested(
  logicalId: string,
  definition: Term,
  source: Source,
  evaluator: Evaluator,
  convertChild: ConvertChild,
): void {
  const { stack } = evaluator;
  const outer: Site = { owner: slug(logicalId), guards: [], gaps: [] };
  const site = { ...outer, guards: evaluator.guardsOf(definition, outer) };
  const given = givenParameters(definition, source, evaluator, site);
  const child = convertChild(new Map([...given].map(([name, term]) => [name, valueOf(term)])));
  reportTheRest(definition, site);

  const props = child.props.flatMap((prop): [string, Value][] => {
    const term = given.get(prop.parameter?.logicalId ?? "");
    const pseudo = prop.pseudo && evaluator.parameters.ref(prop.pseudo, { ...site, isStatic: true }, definition.at);
    if (!term) return pseudo ? [[prop.variable, pseudo]] : [];
    stack.substitutions.push([prop.isHidden ? "secret" : (prop.parameter?.logicalId ?? ""), valueOf(term)]);
    return [[prop.variable, mapOutcomes(valueOf(term), (value) => asProp(value, prop, term.at, site, stack))]];
  });
  const { address, variable: name } = stack.names.claim(logicalId, "stack");
  const after = itemsOf(entry(definition, "DependsOn"))
    .flatMap((item) => evaluator.resources.get(textOf(item) ?? "") ?? [])
    .flatMap((other) => dependency(other, site.guards) ?? []);
  const argument = block(Object.fromEntries(props));
  if (child.outputs.some((one) => one.isSensitive) || variablesIn(argument).some((one) => stack.sensitive.has(one)))
    stack.sensitive.add(name);
  const className = imported(nestedModule(child), child.name);
  const { guards, gaps } = site;
  stack.declarations.push({
    kind: "construct",
    className,
    id: address,
    variable: name,
    argument,
    nested: { stack: child, after, logicalId },
    guards,
    gaps,
  });

  evaluator.resources.set(logicalId, [{ variable: name, guards, target: { type: "", rules: {} } }]);
  const outputs = child.outputs.map(({ logicalId: output, field, isDeferred: deferred }): [string, Value] => [
    `Outputs.${output}`,
    typed("string", property(variable(name), field), { deferred }),
  ]);
  evaluator.nestedOutputs.set(logicalId, new Map(outputs));
}

function givenParameters(definition: Term, source: Source, evaluator: Evaluator, site: Site): Map<string, Term> {
  const written = entry(entry(definition, "Properties"), "Parameters");
  const term = evaluator.evaluate(written, site);
  if (term && term.kind !== "structure") throw new TemplateFault(term.at, "it must be a map");
  const given = new Map(term?.entries);
  const { parameters } = source.expanded.template;
  for (const [name, item] of given)
    if (!parameters.has(name)) throw new TemplateFault(item.at, `${source.path} has no such parameter`);
  for (const [name, parameter] of parameters) {
    if (!given.has(name) && !entry(parameter, "Default"))
      throw new TemplateFault((written ?? definition).at, `${source.path} needs the parameter ${name}`);
  }
  return given;
}

/** CloudFormation passes every parameter as text, and the prop may have a narrower type. */
function asProp(value: Value, prop: Prop, at: Place, site: Site, stack: StackBuilder): Value {
  if (value === null && prop.fallback !== undefined) return null;
  if (isList(value) || is(value, "map")) throw new TemplateFault(at, "a list or a map stands where text must");
  const text = asString(value);
  // The nested stack may hand such a text to a Terraform function.
  if (isDeferred(text)) return stack.functionArgument(text, site, prop.variable);
  const kind = { type: prop.type, members: prop.members };
  if (typeof text === "string") {
    const parsed = parse(text, kind);
    if (parsed === undefined) throw new TemplateFault(at, `it must be ${expectation(kind)}`);
    return parsed;
  }
  const known = is(value, "expression") && value.type === prop.type ? value : undefined;
  const fits = known && (!kind.members || known.members?.every((member) => kind.members?.includes(member)));
  return fits ? known : fromText(text, kind);
}

function reportTheRest(definition: Term, site: Site): void {
  const properties = entry(definition, "Properties");
  for (const [name, term] of properties?.kind === "structure" ? properties.entries : []) {
    // SAM tags the stack of every application with its own name.
    const tags = name === "Tags" ? itemsOf(term).map((tag) => textOf(entry(tag, "Key"))) : [undefined];
    if (!understoodProperties.includes(name) && tags.some((key) => key !== "lambda:createdBy"))
      addGap(site, term.at, "unsupported-property", "a construct has no counterpart of this property");
  }
  const policy = entry(definition, "DeletionPolicy");
  if (policy && textOf(policy) !== "Delete")
    addGap(site, policy.at, "unsupported-attribute", "set preventDestroy on the resources of the construct instead");
}
