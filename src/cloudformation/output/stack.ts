import type { Framework } from "../../code/packages";
import { provider, providerPin, stackClass } from "../../code/stack-file";
import {
  builtIn,
  construct,
  fromCore,
  imported,
  method,
  variable,
  variablesIn,
  verbatim,
} from "../../model/expression";
import { bind, blank, group, parameter, run, type Statement, type Type } from "../../model/statement";
import { block } from "../../model/value";
import { camelCase, kebabCase } from "../../model/words";
import { stackNameVariable, valuesOf, type ConvertedStack, type Prop } from "../template/conversion";
import { constructorBody } from "./body";

export function stackModule({ name }: ConvertedStack): string {
  return `stacks/${kebabCase(name)}`;
}

function className({ name }: ConvertedStack): string {
  const words = camelCase(name)
    .replace(/Stack$|^stack$/, "")
    .replace(/^./, (letter) => letter.toUpperCase());
  return `${words === "Terraform" ? "Converted" : words}Stack`;
}

function usedProps({ props, declarations, provider }: ConvertedStack): Prop[] {
  const used = new Set(variablesIn([provider, ...declarations.flatMap(valuesOf)]));
  return props.filter(({ variable }) => used.has(variable));
}

/** The props that the user must supply, since the code uses them and has no value for them. */
export function awaitedProps(stack: ConvertedStack): Prop[] {
  return usedProps(stack).filter(({ awaits }) => awaits);
}

/** The stack's class, with its props and mappings. */
export function stackFile(stack: ConvertedStack, framework: Framework): Statement[] {
  const { props, declarations, description } = stack;
  const used = usedProps(stack);
  const propsType = `${className(stack)}Props`;
  const members = props.map((prop) => ({
    name: prop.variable,
    type: typeOfProp(prop),
    isReadonly: true,
    isOptional: prop.fallback !== undefined || !used.includes(prop),
    description: prop.description,
  }));
  const taken = used.map(({ variable: name, fallback }) => ({ name, fallback }));
  const body = [
    ...(taken.length > 0 ? [bind(taken, variable("props")), blank] : []),
    provider(stack.provider),
    ...providerPin(framework),
    ...constructorBody(declarations.filter(({ kind }) => kind !== "mapping")),
  ];
  const parameters = props.length > 0 ? [parameter(taken.length > 0 ? "props" : "_props", builtIn(propsType))] : [];
  const propsInterface: Statement = { kind: "interface", exported: "export", name: propsType, members };
  return [
    ...(props.length > 0 ? [propsInterface] : []),
    ...declarations.flatMap((one) => (one.kind === "mapping" ? bind(one.variable, one.value) : [])),
    { ...stackClass(className(stack), stackNameVariable, parameters, body), exported: "export", description },
  ];
}

/** main.ts, which holds the parameters' values. */
export function mainFile(stack: ConvertedStack): Statement[] {
  const used = usedProps(stack);
  const given = stack.props.flatMap((prop) =>
    prop.given === undefined || (prop.awaits && !used.includes(prop)) ? [] : [[prop.variable, prop.given]],
  );
  const props = stack.props.length > 0 ? [block(Object.fromEntries(given))] : [];
  const app = variable("app");
  const created = construct(imported(`./${stackModule(stack)}`, className(stack)), app, verbatim(stack.name), ...props);
  return [group(bind(app.name, construct(fromCore("App"))), run(created), run(method(app, "synth")))];
}

function typeOfProp({ type, members }: Prop): Type {
  const literals = type === "number" ? members?.map(Number) : members;
  return { oneOf: literals ?? [builtIn(type === "list" ? "string" : type)], isList: type === "list" };
}
