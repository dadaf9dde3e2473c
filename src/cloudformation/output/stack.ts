import { constructType } from "../../code/module-file";
import type { Framework } from "../../code/packages";
import { provider, providerPin, self } from "../../code/stack-file";
import {
  builtIn,
  call,
  construct,
  fromCore,
  imported,
  method,
  variable,
  variablesIn,
  verbatim,
} from "../../model/expression";
import { bind, blank, group, parameter, run, type Member, type Statement, type Type } from "../../model/statement";
import { block, type Value } from "../../model/value";
import { kebabCase } from "../../model/words";
import { helper } from "../template/coerce";
import {
  classNameOf,
  stackNameVariable,
  stacksIn,
  valuesOf,
  type ConvertedStack,
  type Prop,
} from "../template/conversion";
import { constructorBody } from "./body";

export function stackModule({ name }: ConvertedStack): string {
  return `stacks/${kebabCase(name)}`;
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
  const base = stacksIn(stack).length > 1 ? helper("ParentStackBase") : fromCore("TerraformStack");
  const opening = [provider(stack.provider), ...providerPin(framework)];
  return classFile(stack, usedProps(stack), { name: classNameOf(stack.name), base, id: stackNameVariable, opening });
}

/** A nested stack's class, which has a field for each output. */
export function nestedFile(stack: ConvertedStack): Statement[] {
  const usesName = variablesIn(stack.declarations.flatMap(valuesOf)).includes(stackNameVariable);
  const opening = usesName ? [bind([{ name: stackNameVariable }], self), blank] : [];
  const members = stack.outputs.map(({ field, isConditional }) => ({
    name: field,
    type: { oneOf: [builtIn("string")] },
    isReadonly: true,
    isOptional: isConditional,
  }));
  const shape = { name: stack.name, base: helper("NestedStackBase"), id: "id", opening, members };
  return classFile(stack, usedProps({ ...stack, provider: block({}) }), shape);
}

interface ClassShape {
  readonly name: string;
  readonly base: Value;
  /** The name of the constructor's second parameter. */
  readonly id: string;
  /** The statements that come before the declarations. */
  readonly opening: readonly Statement[];
  readonly members?: readonly Member[];
}

function classFile(stack: ConvertedStack, used: readonly Prop[], shape: ClassShape): Statement[] {
  const { props, declarations, description } = stack;
  const { name, base, id, opening, members } = shape;
  const propsType = `${name}Props`;
  const propsInterface: Statement = {
    kind: "interface",
    exported: "export",
    name: propsType,
    members: props.map((prop) => ({
      name: prop.variable,
      type: typeOfProp(prop),
      isReadonly: true,
      isOptional: prop.fallback !== undefined || !used.includes(prop),
      description: prop.description,
    })),
  };
  const taken = used.map(({ variable: name, fallback }) => ({ name, fallback }));
  const body = [
    run(call(builtIn("super"), variable("scope"), variable(id))),
    blank,
    ...(taken.length > 0 ? [bind(taken, variable("props")), blank] : []),
    ...opening,
    ...constructorBody(declarations.filter(({ kind }) => kind !== "mapping")),
  ];
  const parameters = [
    parameter("scope", constructType),
    parameter(id, builtIn("string")),
    ...(props.length > 0 ? [parameter(taken.length > 0 ? "props" : "_props", builtIn(propsType))] : []),
  ];
  return [
    ...(props.length > 0 ? [propsInterface] : []),
    ...declarations.flatMap((one) => (one.kind === "mapping" ? bind(one.variable, one.value) : [])),
    { kind: "class", exported: "export", name, base, members, parameters, body, description },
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
  const created = construct(
    imported(`./${stackModule(stack)}`, classNameOf(stack.name)),
    app,
    verbatim(stack.name),
    ...props,
  );
  return [group(bind(app.name, construct(fromCore("App"))), run(created), run(method(app, "synth")))];
}

function typeOfProp({ type, members }: Prop): Type {
  const literals = type === "number" ? members?.map(Number) : members;
  return { oneOf: literals ?? [builtIn(type === "list" ? "string" : type)], isList: type === "list" };
}
