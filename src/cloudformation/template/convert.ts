import { badInput, readText, type InputKind } from "../../files/input";
import { mapOutcomes } from "../../model/choice";
import { fromCore, variablesIn } from "../../model/expression";
import { isReservedTag } from "../../model/ignored-tags";
import { block } from "../../model/value";
import { slug } from "../../model/words";
import { normalise } from "../../shape/normalise";
import { declareConditions } from "./conditions";
import { valuesOf, type ConvertedStack, type Declaration } from "./conversion";
import { readTerms, TemplateFault } from "./document";
import { Evaluator } from "./evaluate";
import type { Inputs } from "./inputs";
import { Mappings } from "./mappings";
import { Parameters } from "./parameters";
import { ResourceConverter } from "./resources";
import { addGap, StackBuilder, type Site } from "./stack-builder";
import { checkTemplate, isMacro, type Template } from "./template";
import { entry, itemsOf, textOf, valueOf, type Term } from "./term";

const kind: InputKind = { name: "template", maxMegabytes: 1, remedy: "Mend it and convert again." };

const sections = [
  "AWSTemplateFormatVersion",
  "Description",
  "Metadata",
  "Parameters",
  "Mappings",
  "Conditions",
  "Resources",
  "Outputs",
  "Transform",
  "Rules",
];

/** Reads a template, in JSON or YAML, as the declarations of a stack. */
export function convertFile(path: string, inputs: Inputs): ConvertedStack {
  // YAML counts a lone carriage return as a line break, and the parser does not.
  const text = readText(kind, path).replace(/\r\n?/g, "\n");
  try {
    const template = checkTemplate(readTerms(text, true));
    const stack = withTrial(convert(template, inputs, false), template, inputs);
    return { ...stack, declarations: stack.declarations.map(normalised) };
  } catch (error) {
    if (!(error instanceof TemplateFault)) throw error;
    throw badInput(kind, path, `line ${error.at.line}${error.at.path && `, ${error.at.path}`}: ${error.message}`);
  }
}

function normalised(declaration: Declaration): Declaration {
  if (declaration.kind !== "resource") return declaration;
  const { type, catalog, config, logicalId } = declaration;
  // The normaliser takes an object of an account, and this one is in no account yet.
  const result = normalise(
    { account: "", region: "", importId: "", service: "", exposes: {}, links: {}, type, catalog, config },
    isReservedTag,
    // A missing companion has been reported as a gap, and the user needs the rest of the block to mend it.
    { checksCompanions: false },
  );
  if ("kind" in result) throw new Error(`${logicalId} did not convert to a whole resource: ${result.reason}`);
  return { ...declaration, config: result.config };
}

const withValues = "with the values that the parameters have";

/**
 * Parameters stay props in the code, so the first conversion never sees their values. A second conversion, the trial,
 * replaces each with its value, and so finds the values that the provider would refuse.
 */
function withTrial(stack: ConvertedStack, template: Template, inputs: Inputs): ConvertedStack {
  try {
    const known = new Set(stack.gaps.map(({ path }) => path));
    const gaps = convert(template, inputs, true)
      .gaps.filter(({ path }) => !known.has(path))
      .map((gap) => ({ ...gap, reason: `${withValues}, ${gap.reason}` }));
    if (gaps.length === 0) return stack;
    return {
      ...stack,
      declarations: [{ kind: "comment", guards: [], gaps }, ...stack.declarations],
      gaps: [...stack.gaps, ...gaps].sort((a, b) => a.line - b.line),
    };
  } catch (error) {
    if (!(error instanceof TemplateFault)) throw error;
    throw new TemplateFault(error.at, `${error.message}, ${withValues} (--parameter and --region give others)`);
  }
}

function convert(template: Template, inputs: Inputs, isTrial: boolean): ConvertedStack {
  const stack = new StackBuilder(isTrial);
  const site: Site = { owner: "stack", guards: [], gaps: [] };
  stack.declarations.push({ kind: "comment", guards: [], gaps: site.gaps });
  reportSections(template, site, stack);

  const parameters = new Parameters(template, inputs, stack, site);
  const evaluator = new Evaluator(stack, parameters, new Mappings(template, stack, site));
  declareConditions(template, evaluator);
  for (const [name, definition] of template.resources) {
    const condition = evaluator.falseConditionOf(definition);
    if (condition) evaluator.uncreated.set(name, condition);
    else if (!isMacro(name)) new ResourceConverter(name, definition, template, evaluator).convert();
  }
  for (const [name, definition] of template.outputs) {
    if (!isMacro(name) && !evaluator.falseConditionOf(definition)) declareOutput(name, definition, evaluator);
  }

  const declarations = withoutUnused(stack.declarations);
  return {
    name: inputs.stackName,
    description: textOf(entry(template.root, "Description")),
    props: stack.props,
    declarations,
    provider: parameters.provider(),
    gaps: declarations.flatMap(({ gaps }) => gaps).sort((a, b) => a.line - b.line),
    notes: stack.notes,
    secrets: stack.secrets,
    substitutions: stack.substitutions,
    files: stack.files,
  };
}

function reportSections(template: Template, site: Site, stack: StackBuilder): void {
  const { root, parameters, conditions, resources, outputs } = template;
  for (const [key, term] of root.entries)
    if (!sections.includes(key))
      addGap(site, term.at, "unknown-section", "Terraform has no counterpart of this section");
  for (const transform of itemsOf(entry(root, "Transform"))) {
    const name = textOf(transform) ?? "this transform";
    if (name !== "AWS::LanguageExtensions")
      addGap(site, transform.at, "needs-transform", `only CloudFormation can run ${name}`);
  }
  for (const [key, term] of [...parameters, ...conditions, ...resources, ...outputs]) {
    if (isMacro(key))
      addGap(
        site,
        term.at,
        "needs-transform",
        "only CloudFormation can expand this, so convert the processed template instead",
      );
  }
  const rules = entry(root, "Rules");
  if (rules)
    stack.notes.push({ ...rules.at, code: "unchecked-rules", reason: "nothing checks the props against these rules" });
}

function declareOutput(logicalId: string, definition: Term, evaluator: Evaluator): void {
  const { stack } = evaluator;
  const outer: Site = { owner: slug(logicalId), guards: [], gaps: [] };
  const site = { ...outer, guards: evaluator.guardsOf(definition, outer) };
  const value = mapOutcomes(valueOf(evaluator.evaluate(entry(definition, "Value"), site)), (one) => one ?? "");
  const description = textOf(entry(definition, "Description"));
  // Terraform refuses an output that holds a sensitive value and is not marked.
  const sensitive = variablesIn(value).some((name) => stack.sensitive.has(name));
  const exported = entry(definition, "Export");
  if (exported)
    stack.notes.push({
      ...exported.at,
      code: "plain-output",
      reason: "it is a plain output, which Fn::ImportValue cannot read",
    });
  stack.declarations.push({
    kind: "construct",
    className: fromCore("TerraformOutput"),
    id:
      /^[A-Z][A-Za-z\d]*$/.test(logicalId) && logicalId !== "Default"
        ? logicalId
        : stack.names.claim(logicalId, "output").address,
    argument: block({ value, ...(description && { description }), ...(sensitive && { sensitive }) }),
    guards: site.guards,
    gaps: site.gaps,
  });
}

/** Each declaration follows what it uses, so one pass from the end finds all that are needed. */
function withoutUnused(declarations: readonly Declaration[]): Declaration[] {
  const used = new Set<string>();
  const needed = declarations.toReversed().flatMap((declaration): Declaration | [] => {
    const { kind, variable, gaps } = declaration;
    if (kind === "comment" || (kind !== "resource" && variable !== undefined && !used.has(variable))) {
      return gaps.length > 0 ? { kind: "comment", guards: [], gaps } : [];
    }
    for (const name of variablesIn(valuesOf(declaration))) used.add(name);
    return declaration;
  });
  return needed.reverse();
}
