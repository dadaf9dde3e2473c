import { is, type Expression, type Value } from "../../model/value";
import { commented, string, type Doc, type Printed } from "./layout";
import { argumentList, binary, call, chain, index, lambda, lambdaWithSteps, member, not } from "./operators";

export type PrintValue = (value: Value) => Printed;

/** The expression that a value is, if it has this operator. */
function withOperator(value: Value | undefined, operator: Expression["operator"]): Expression | undefined {
  return is(value, "expression") && value.operator === operator ? value : undefined;
}

/** Prints the operators that need no knowledge of the provider. `print` prints their operands. */
export function printExpression(value: Expression, print: PrintValue): Printed {
  const { operator, operands, name = "" } = value;
  const [first = null, ...others] = operands;
  switch (operator) {
    case "as":
      return print(first);
    case "verbatim":
      return string(name);
    case "comment":
      return { doc: commented(name, print(first).doc), shape: "text" };
    case "new":
      return { doc: ["new ", print(first).doc, argumentList(others.map(print))], shape: "call" };
    case "call":
      return { ...printCall(value, print), takesLambda: others.some((arg) => withOperator(arg, "lambda")) };
    case "member":
    case "index":
      return printAccess(value, print, false);
    case "lambda": {
      const result = operands.at(-1) ?? null;
      const parameters = operands.slice(0, -1).map((one) => print(one).doc);
      const steps = withOperator(result, "steps");
      if (steps) return lambdaWithSteps(parameters, steps.name ?? "", steps.operands.map(print));
      return lambda(parameters, print(result), is(result, "choice") || Boolean(withOperator(result, "call")));
    }
    case "!":
      return not(print(first));
    default:
      return others.length > 0 ? binary(operator, operandsOf(value, print)) : print(first);
  }
}

/** `a && (b && c)` gives three operands. A comparison inside `&&` or `||` needs no brackets. */
function operandsOf({ operator, operands }: Expression, print: PrintValue): Doc[] {
  const isLogical = !operator.endsWith("==");
  return operands.flatMap((operand): Doc[] => {
    const same = isLogical && withOperator(operand, operator);
    if (same) return operandsOf(same, print);
    const { doc, bracketed } = print(operand);
    const isComparison = withOperator(operand, "===") ?? withOperator(operand, "!==");
    return [bracketed && !(isLogical && isComparison) ? ["(", doc, ")"] : doc];
  });
}

function printAccess({ operator, operands, name = "" }: Expression, print: PrintValue, isHolder: boolean): Printed {
  const [holder = null, key = null] = operands;
  const inner = withOperator(holder, "member") ?? withOperator(holder, "index");
  const printed = inner ? printAccess(inner, print, true) : print(holder);
  if (operator === "index") return index(printed, print(key));
  return member(printed, name, isHolder || !/^[\w$]+$/.test(typeof printed.doc === "string" ? printed.doc : ""));
}

function printCall(value: Expression, print: PrintValue): Printed {
  const links: { name: string; args: Value[] }[] = [];
  let head: Value = value;
  for (;;) {
    const [callee, ...args]: readonly Value[] = withOperator(head, "call")?.operands ?? [];
    const method = withOperator(callee, "member");
    if (!method) break;
    links.unshift({ name: method.name ?? "", args });
    head = method.operands[0] ?? null;
  }
  const [callee = null, ...args] = value.operands;
  const [link] = links;
  if (links.length <= 1) return call(link ? member(print(head), link.name, false) : print(callee), args.map(print));
  // Prettier always breaks a chain of three calls if one of them takes a lambda.
  const calls = links.length + (withOperator(head, "call") ? 1 : 0);
  const takesLambda = links.some(({ args }) => args.some((arg) => withOperator(arg, "lambda")));
  const docs = links.map(({ name, args }) => [`.${name}`, argumentList(args.map(print))]);
  return chain(print(head), docs, calls > 2 && takesLambda);
}
