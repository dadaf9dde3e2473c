import { builtIn, call, isDeferred, operation, variable, variablesIn } from "../../model/expression";
import { is, type Value } from "../../model/value";
import { asString, toText, typeOf } from "./coerce";
import { TemplateFault } from "./document";
import { argumentsOf, type Evaluator } from "./evaluate";
import { scalar } from "./functions";
import { addGap, type Site } from "./stack-builder";
import { callOf, isMacro, type Template } from "./template";
import { entry, itemsOf, textOf, type Term } from "./term";

/** Converts a function that only `Rules` have. Gives `undefined` for any other. */
type RuleFunction = (name: string, argument: Term, site: Site) => Value | undefined;

/** Turns conditions into expressions that the stack's props decide. */
export class ConditionConverter {
  private readonly propsOfCondition = new Map<string, string[]>();

  constructor(
    private readonly evaluator: Evaluator,
    private readonly ruleFunction?: RuleFunction,
  ) {}

  /** Notes which props decide the constant with this name. */
  remember(name: string, value: Value): void {
    this.propsOfCondition.set(name, this.propsIn(value));
  }

  /** `narrowed` lists the props that an earlier operand has compared. TypeScript may refuse a second comparison. */
  convert(term: Term, site: Site, narrowed: readonly string[] = [], negated = false): Value {
    const { evaluator } = this;
    const not = (value: Value): Value =>
      !negated ? value : typeof value === "boolean" ? !value : operation("!", value);
    if (entry(term, "Condition")) return not(evaluator.condition(entry(term, "Condition"), site));
    if (/^(true|false)$/.test(textOf(term) ?? "")) return not(textOf(term) === "true");
    const { name = "", argument = term } = callOf(term) ?? {};
    if (name === "Fn::Not")
      return this.convert(argumentsOf(term.at, name, argument, 1)[0] ?? term, site, narrowed, !negated);
    if (name === "Fn::And" || name === "Fn::Or") return not(this.combination(term, name, argument, site, narrowed));
    const special = this.ruleFunction?.(name, argument, site);
    if (special !== undefined) return not(special);
    if (name !== "Fn::Equals")
      throw new TemplateFault(term.at, "a condition is Fn::Equals, Fn::And, Fn::Or, Fn::Not or Condition");
    const [left = null, right = null] = argumentsOf(term.at, name, argument, 2).map((side) =>
      scalar(evaluator.value(side, site), side.at),
    );
    const isNarrowed = this.propsIn([left, right]).some((prop) => narrowed.includes(prop));
    if (!isDeferred([left, right])) return equality(left, right, negated, isNarrowed);
    addGap(
      site,
      term.at,
      "undecidable-condition",
      "it compares a value that only Terraform will know, so the two are taken to differ",
    );
    return not(false);
  }

  private combination({ at }: Term, name: string, argument: Term, site: Site, narrowed: readonly string[]): Value {
    if (argument.kind !== "list" || argument.items.length === 0)
      throw new TemplateFault(at, `${name} takes a list of conditions`);
    const known = [...narrowed];
    const operands = itemsOf(argument).map((item) => {
      const operand = this.convert(item, site, known);
      if ((callOf(item)?.name === "Fn::Not") === (name === "Fn::Or")) known.push(...this.propsIn(operand));
      return operand;
    });
    const decisive = name === "Fn::Or";
    const { isTrial } = this.evaluator.stack;
    if (isTrial && operands.includes(decisive)) return decisive;
    if (isTrial && operands.every((operand) => operand === !decisive)) return !decisive;
    return operation(name === "Fn::And" ? "&&" : "||", ...operands);
  }

  private propsIn(value: Value): string[] {
    return [...new Set(variablesIn(value).flatMap((name) => this.propsOfCondition.get(name) ?? name))];
  }
}

/** Declares each condition as a constant. */
export function declareConditions(template: Template, evaluator: Evaluator): void {
  const { stack } = evaluator;
  const converter = new ConditionConverter(evaluator);
  for (const [logicalId, definition] of template.conditions) {
    const site: Site = { owner: logicalId, guards: [], gaps: [], isStatic: true };
    if (isMacro(logicalId)) continue;
    const value = converter.convert(definition, site);
    const { variable: name } = stack.names.claim(logicalId, "condition");
    stack.declarations.push({ kind: "constant", variable: name, logicalId, value, guards: [], gaps: site.gaps });
    converter.remember(name, value);
    const isDecided = stack.isTrial && typeof value === "boolean" && site.gaps.length === 0;
    evaluator.conditions.set(logicalId, isDecided ? value : variable(name));
  }
}

/** CloudFormation compares text. The code compares in the prop's own type where it can. */
export function equality(left: Value, right: Value, negated = false, isNarrowed = false): Value {
  const compare = (a: Value, b: Value): Value => operation(negated ? "!==" : "===", a, b);
  const [computed, literal] = typeof left === "object" && left !== null ? [left, right] : [right, left];
  const text = asString(literal);
  if (typeof computed !== "object" || computed === null) return (asString(computed) === text) !== negated;
  if (typeof text !== "string" || !is(computed, "expression") || isNarrowed) return compare(toText(computed), text);
  if (typeOf(computed) === "boolean") {
    if (text !== "true" && text !== "false") return negated;
    return (text === "true") !== negated ? computed : operation("!", computed);
  }
  if (typeOf(computed) === "number")
    return String(Number(text)) === text ? compare(call(builtIn("Number"), computed), Number(text)) : negated;
  return computed.members?.includes(text) === false ? negated : compare(computed, text);
}
