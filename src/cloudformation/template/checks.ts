import { call, isDeferred, variable, variablesIn, verbatim } from "../../model/expression";
import { block, type Value } from "../../model/value";
import { asNumber, asString, helper, helperCall, isList } from "./coerce";
import { ConditionConverter, equality } from "./conditions";
import { valuesOf, type Declaration } from "./conversion";
import { TemplateFault } from "./document";
import { argumentsOf, type Evaluator } from "./evaluate";
import { isListType } from "./parameter-types";
import { javaScriptPattern } from "./patterns";
import type { Variant } from "./source";
import { addGap, type Site, type StackBuilder } from "./stack-builder";
import { callOf, type Template } from "./template";
import { childrenOf, endsOf, entry, itemsOf, textOf, type Term } from "./term";

/** A statement that stops synthesis where CloudFormation would refuse the parameters. */
function check(logicalId: string, value: Value, site?: Site): Declaration {
  return { kind: "constant", logicalId, value, guards: site?.guards ?? [], gaps: [] };
}

/** Checks the limits of each parameter that the code uses, and the value of each that a transform has read. */
export function parameterChecks(
  { template, pinned }: Variant,
  stack: StackBuilder,
  declarations: readonly Declaration[],
): Declaration[] {
  const used = new Set(variablesIn(declarations.flatMap(valuesOf)));
  return stack.props.flatMap(({ variable: name, type, parameter, pseudo }) => {
    const logicalId = parameter?.logicalId ?? pseudo ?? "";
    const definition = template.parameters.get(logicalId);
    const text = stack.sensitive.has(name) ? undefined : pinned.get(logicalId);
    const limits = {
      ...(definition && used.has(name) && limitsOf(definition, stack)),
      ...(text !== undefined && { only: type === "number" ? String(Number(text)) : text }),
    };
    if (definition && text !== undefined) {
      const reason = "its value decided what a transform made, so to change it, convert again with --parameter";
      stack.notes.push({ ...definition.at, code: "fixed-parameter", reason });
    }
    if (Object.keys(limits).length === 0) return [];
    return check(logicalId, call(helper("checkParameter"), verbatim(logicalId), variable(name), block(limits)));
  });
}

function limitsOf(definition: Term, stack: StackBuilder): Record<string, Value> {
  const type = textOf(entry(definition, "Type")) ?? "";
  const isNumber = type === "Number" || type === "List<Number>";
  const limits: Record<string, Value> = {};
  for (const name of isNumber ? ["MinValue", "MaxValue"] : isListType(type) ? [] : ["MinLength", "MaxLength"]) {
    const term = entry(definition, name);
    const limit = asNumber(textOf(term) ?? "");
    if (term && limit === undefined) throw new TemplateFault(term.at, "it must be a number");
    if (limit !== undefined) limits[name.replace("M", "m")] = limit;
  }
  const written = isNumber ? undefined : entry(definition, "AllowedPattern");
  const translated = written && javaScriptPattern(textOf(written) ?? "");
  if (translated) limits.pattern = verbatim(translated.pattern);
  if (translated?.flags) limits.flags = verbatim(translated.flags);
  if (written && !translated) {
    const reason = "nothing checks this pattern, since it has syntax that only Java has";
    stack.notes.push({ ...written.at, code: "unchecked-rules", reason });
  }
  const explanation = textOf(entry(definition, "ConstraintDescription"));
  return explanation && Object.keys(limits).length > 0 ? { ...limits, explanation: explanation.trim() } : limits;
}

/** Declares a check for each assertion of `Rules`, unless it needs to look into the account. */
export function declareRules({ root }: Template, evaluator: Evaluator): void {
  const { stack } = evaluator;
  const converter = new ConditionConverter(evaluator, (name, argument, site) =>
    ruleFunction(name, argument, site, evaluator),
  );
  const decided = (term: Term, site: Site): Value | undefined => {
    const probe: Site = { ...site, gaps: [] };
    const narrowed = site.guards.flatMap(({ condition }) => variablesIn(condition));
    const value = readsAccount(term) ? undefined : converter.convert(term, probe, narrowed);
    if (value !== undefined && probe.gaps.length === 0) return value;
    const reason = "nothing checks this, since it needs a value from the account";
    stack.notes.push({ ...term.at, code: "unchecked-rules", reason });
    return undefined;
  };

  const rules = entry(root, "Rules");
  for (const [name, rule] of rules?.kind === "structure" ? rules.entries : []) {
    const outer: Site = { owner: name, guards: [], gaps: [], isStatic: true };
    const when = entry(rule, "RuleCondition");
    const condition = when ? decided(when, outer) : true;
    if (condition === undefined || condition === false) continue;
    const site = condition === true ? outer : { ...outer, guards: [{ condition, holds: true }] };
    for (const assertion of itemsOf(entry(rule, "Assertions"))) {
      const claim = entry(assertion, "Assert");
      if (!claim) throw new TemplateFault(assertion.at, "it has no Assert");
      const value = decided(claim, site);
      const explanation = textOf(entry(assertion, "AssertDescription"))?.trim();
      if (value === undefined || value === true) continue;
      if (stack.isTrial && condition === true && value === false) {
        const reason = `the rule ${name} fails, which stops synthesis; give other values with --parameter`;
        stack.declarations.push({
          kind: "comment",
          guards: [],
          gaps: [{ ...assertion.at, code: "broken-rule", reason }],
        });
      }
      const args = [verbatim(name), value, ...(explanation ? [explanation] : [])];
      stack.declarations.push(check(name, call(helper("checkRule"), ...args), site));
    }
  }
}

/** A property that has no argument can only have AWS's default. If a parameter gives it, synthesis checks that. */
export function checkDefault(term: Term | undefined, usual: string, site: Site, stack: StackBuilder): void {
  for (const { end, guards } of endsOf(term, site.guards)) {
    if (!end) continue;
    const name = /\w+(?=(\.Fn::If|\[\d+\])*$)/.exec(end.at.path)?.[0] ?? "";
    const reason = `the provider has no argument for ${name}, so it can only be ${usual}`;
    const holds = end.kind === "leaf" && !isDeferred(end.value) && equality(end.value, usual);
    if (holds === false) addGap(site, end.at, "unsupported-property", reason);
    if (typeof holds === "boolean") continue;
    stack.notes.push({ ...end.at, code: "other-behaviour", reason });
    const checked = call(helper("checkRule"), verbatim(name), holds, verbatim(`Terraform can only leave it ${usual}.`));
    stack.declarations.push(check(name, checked, { ...site, guards }));
  }
}

function readsAccount(term: Term): boolean {
  return /^Fn::(RefAll|ValueOf|ValueOfAll)$/.test(callOf(term)?.name ?? "") || childrenOf(term).some(readsAccount);
}

/** The functions that only rules have. Each asks whether all of some texts are among others. */
function ruleFunction(name: string, argument: Term, site: Site, evaluator: Evaluator): Value | undefined {
  if (!["Fn::Contains", "Fn::EachMemberEquals", "Fn::EachMemberIn"].includes(name)) return undefined;
  const [first = null, second = null] = argumentsOf(argument.at, name, argument, 2).map((term) => {
    const value = evaluator.value(term, site);
    return Array.isArray(value) ? value.map(asString) : isList(value) ? value : [asString(value)];
  });
  if (isDeferred([first, second])) addGap(site, argument.at, "undecidable-condition", "only Terraform will know it");
  const [texts, allowed] = name === "Fn::Contains" ? [second, first] : [first, second];
  if (evaluator.stack.isTrial && isKnownList(texts) && isKnownList(allowed))
    return texts.every((text) => allowed.includes(text));
  return helperCall("boolean", "allAmong", texts, allowed);
}

function isKnownList(value: Value): value is string[] {
  return Array.isArray(value) && value.every((item) => typeof item === "string");
}
