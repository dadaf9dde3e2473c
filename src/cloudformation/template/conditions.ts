import { formula, isDeferred, variablesIn } from "../../model/formula";
import { is, type Value } from "../../model/value";
import { asString, typeOf } from "./coerce";
import { TemplateFault } from "./document";
import { argumentsOf, type Evaluator } from "./evaluate";
import { scalar } from "./functions";
import { addGap, variable, type Site } from "./stack-builder";
import { callOf, isMacro, type Template } from "./template";
import { entry, itemsOf, textOf, type Term } from "./term";

/** Declares each condition as a constant, which the stack's props decide. */
export function declareConditions(template: Template, evaluator: Evaluator): void {
  const { stack } = evaluator;
  const propsOfCondition = new Map<string, string[]>();
  const propsIn = (value: Value): string[] => [
    ...new Set(variablesIn(value).flatMap((name) => propsOfCondition.get(name) ?? name)),
  ];

  /** The compiler has narrowed the types of the `narrowed` props, and would refuse some comparisons of them. */
  const convert = (term: Term, site: Site, narrowed: readonly string[], negated: boolean): Value => {
    const not = (value: Value): Value =>
      !negated ? value : typeof value === "boolean" ? !value : formula("boolean")`!${value}`;
    if (entry(term, "Condition")) return not(evaluator.condition(entry(term, "Condition"), site));
    if (/^(true|false)$/.test(textOf(term) ?? "")) return not(textOf(term) === "true");
    const { name, argument = term } = callOf(term) ?? {};
    if (name === "Fn::Not")
      return convert(argumentsOf(term.at, name, argument, 1)[0] ?? term, site, narrowed, !negated);
    if (name === "Fn::And" || name === "Fn::Or") {
      if (argument.kind !== "list" || argument.items.length === 0)
        throw new TemplateFault(term.at, `${name} takes a list of conditions`);
      const known = [...narrowed];
      const operands = itemsOf(argument).map((item) => {
        const operand = convert(item, site, known, false);
        if ((callOf(item)?.name === "Fn::Not") === (name === "Fn::Or")) known.push(...propsIn(operand));
        return operand;
      });
      const decisive = name === "Fn::Or";
      if (stack.isTrial && operands.includes(decisive)) return not(decisive);
      if (stack.isTrial && operands.every((operand) => operand === !decisive)) return not(!decisive);
      const operators = operands.slice(1).map(() => (name === "Fn::And" ? " && " : " || "));
      return not(formula("boolean")(["(", ...operators, ")"], ...operands));
    }
    if (name !== "Fn::Equals")
      throw new TemplateFault(term.at, "a condition is Fn::Equals, Fn::And, Fn::Or, Fn::Not or Condition");
    const [left = null, right = null] = argumentsOf(term.at, name, argument, 2).map((side) =>
      scalar(evaluator.value(side, site), side.at),
    );
    if (!isDeferred([left, right]))
      return equality(
        left,
        right,
        negated,
        propsIn([left, right]).some((prop) => narrowed.includes(prop)),
      );
    addGap(site, term.at, "it compares a value that only Terraform will know, so the two are taken to differ");
    return not(false);
  };

  for (const [logicalId, definition] of template.conditions) {
    const site: Site = { owner: logicalId, guards: [], gaps: [], isStatic: true };
    if (isMacro(logicalId)) continue;
    const value = convert(definition, site, [], false);
    const { name } = stack.claim(logicalId, "condition");
    stack.statements.push({ kind: "constant", variable: name, logicalId, value, guards: [], gaps: site.gaps });
    propsOfCondition.set(name, propsIn(value));
    const isDecided = stack.isTrial && typeof value === "boolean" && site.gaps.length === 0;
    evaluator.conditions.set(logicalId, isDecided ? value : variable(name));
  }
}

/** CloudFormation compares text. The code compares in the prop's own type where it can. */
export function equality(left: Value, right: Value, negated = false, isNarrowed = false): Value {
  const compare = (a: Value, b: Value): Value => formula("boolean")(["(", negated ? " !== " : " === ", ")"], a, b);
  const [computed, literal] = typeof left === "object" && left !== null ? [left, right] : [right, left];
  const text = asString(literal);
  if (typeof computed !== "object" || computed === null) return (asString(computed) === text) !== negated;
  if (typeof text !== "string" || !is(computed, "formula") || isNarrowed)
    return compare(formula("string")`String(${computed})`, text);
  if (typeOf(computed) === "boolean") {
    if (text !== "true" && text !== "false") return negated;
    return (text === "true") !== negated ? computed : formula("boolean")`!${computed}`;
  }
  if (typeOf(computed) === "number")
    return String(Number(text)) === text ? compare(formula("number")`Number(${computed})`, Number(text)) : negated;
  return computed.members?.includes(text) === false ? negated : compare(computed, text);
}
