import { basename, dirname, extname, resolve } from "node:path";
import { firstFree } from "../../model/collections";
import { isDeferred, variablesIn } from "../../model/expression";
import { isReservedTag } from "../../model/ignored-tags";
import type { Value } from "../../model/value";
import { Namer } from "../../shape/name";
import { normalise } from "../../shape/normalise";
import { faultIn } from "../load/files";
import { declareRules, parameterChecks } from "./checks";
import { declareConditions } from "./conditions";
import { classNameOf, valuesOf, type ConvertedStack, type Declaration, type Remark } from "./conversion";
import { TemplateFault } from "./document";
import { Evaluator } from "./evaluate";
import type { Inputs } from "./inputs";
import { loopsHold, withLoopsUnbroken } from "./iterations";
import { lifecycleOf } from "./lifecycle";
import { NotALoop } from "./loops";
import { Mappings } from "./mappings";
import { declareNested } from "./nested";
import { declareOutput } from "./outputs";
import { Parameters } from "./parameters";
import { ResourceConverter } from "./resources";
import { reportSections } from "./sections";
import type { Addition, Source, Variant } from "./source";
import { StackBuilder, type Site } from "./stack-builder";
import { isMacro, type Template } from "./template";
import { entry, textOf, type Term } from "./term";

const withValues = "with the values that the parameters have";

/** Gives a template as the declarations of a stack. */
export function convertSource(source: Source, inputs: Inputs): ConvertedStack {
  const stack = new Run(false, inputs).stack(source, inputs);
  // Parameters stay props in the code, so that run never sees their values. A second run, the trial, replaces each
  // with its value, and so finds the values that the provider would refuse.
  const known = new Set(stack.gaps.map(placeKey));
  const gaps = new Run(true, inputs)
    .stack(source, inputs)
    .gaps.filter((gap) => !known.has(placeKey(gap)))
    .map((gap) => ({ ...gap, reason: `${withValues}, ${gap.reason}` }));
  if (gaps.length === 0) return stack;
  return {
    ...stack,
    declarations: [{ kind: "comment", guards: [], gaps }, ...stack.declarations],
    gaps: inOrder([...stack.gaps, ...gaps]),
  };
}

function placeKey({ file, path }: Remark): string {
  return `${file} ${path}`;
}

function inOrder(remarks: readonly Remark[]): Remark[] {
  const distinct = new Map(remarks.map((one) => [JSON.stringify(one), one]));
  return [...distinct.values()].sort((a, b) => (a.file ?? "").localeCompare(b.file ?? "") || a.line - b.line);
}

/** One conversion of a template and those that it nests. */
class Run {
  private readonly secrets = new Map<string, string>();
  private readonly files = new Map<string, string>();
  private readonly children = new Map<string, ConvertedStack>();
  private readonly classNames: Set<string>;

  constructor(
    private readonly isTrial: boolean,
    root: Inputs,
  ) {
    this.classNames = new Set([classNameOf(root.stackName)]);
  }

  stack(source: Source, inputs: Inputs): ConvertedStack {
    try {
      const expanded = this.convert(source, source.expanded, inputs);
      return (!this.isTrial && this.withLoops(source, inputs, expanded)) || expanded;
    } catch (error) {
      if (!(error instanceof TemplateFault) || !this.isTrial) throw faultIn(source.path, error);
      const message = `${error.message}, ${withValues} (--parameter and --region give others)`;
      throw faultIn(source.path, new TemplateFault(error.at, message));
    }
  }

  private withLoops(source: Source, inputs: Inputs, expanded: ConvertedStack): ConvertedStack | undefined {
    const { looped } = source;
    // A class has a fixed set of fields, so the outputs of a nested stack cannot come from a loop.
    if (!looped || (inputs.nesting && [...looped.template.loops.outputs.values()].flat().length > 0)) return undefined;
    try {
      const stack = new Run(false, inputs).convert(source, looped, inputs);
      const { secrets, files } = expanded;
      return loopsHold(stack, expanded, looped.template) ? { ...stack, secrets, files } : undefined;
    } catch (error) {
      if (error instanceof NotALoop || error instanceof TemplateFault) return undefined;
      throw error;
    }
  }

  private convert(source: Source, variant: Variant, inputs: Inputs): ConvertedStack {
    const { template } = variant;
    const stack = new StackBuilder(this.isTrial, this.secrets, this.files);
    const site: Site = { owner: "stack", guards: [], gaps: [] };
    reportSections(template, site);

    const parameters = new Parameters(template, inputs, stack, site);
    const evaluator = new Evaluator(stack, parameters, new Mappings(template, stack, site), template, source.additions);
    if (variant.pinned.has("AWS::Region")) parameters.ref("AWS::Region", site, template.root.at);
    declareRules(template, evaluator);
    declareConditions(template, evaluator);
    const inherited = this.declareResources(source, variant, inputs, evaluator);
    const fields = inputs.nesting && new Namer(new Set(["after", "node", "resources", "stackName"]));
    for (const [name, definition] of template.outputs) {
      if (!isMacro(name) && !evaluator.falseConditionOf(definition)) declareOutput(name, definition, evaluator, fields);
    }

    const body = withLoopsUnbroken(withoutUnused(stack.declarations));
    const opening = withoutUnused([{ kind: "comment", guards: [], gaps: site.gaps }]);
    const declarations = [...opening, ...parameterChecks(variant, stack, body), ...body];
    return {
      name: inputs.nesting?.className ?? inputs.stackName,
      description: textOf(entry(template.root, "Description")),
      props: stack.props,
      declarations: this.isTrial ? declarations : declarations.map(normalised),
      outputs: stack.outputs,
      provider: parameters.provider(),
      gaps: inOrder([...declarations.flatMap(({ gaps }) => gaps), ...inherited.gaps]),
      notes: inOrder([...source.notes, ...stack.notes, ...inherited.notes]),
      secrets: stack.secrets,
      substitutions: stack.substitutions,
      files: stack.files,
    };
  }

  /** Gives the remarks on the nested stacks. */
  private declareResources(
    source: Source,
    { template }: Variant,
    inputs: Inputs,
    evaluator: Evaluator,
  ): Record<"gaps" | "notes", Remark[]> {
    const inherited: Record<"gaps" | "notes", Remark[]> = { gaps: [], notes: [] };
    for (const [name, definition] of template.resources) {
      const condition = evaluator.falseConditionOf(definition);
      const [nested, refusal] = [source.nested.get(name), source.refused.get(name)];
      if (condition) evaluator.uncreated.set(name, condition);
      else if (refusal) evaluator.stack.declarations.push({ kind: "comment", guards: [], gaps: [refusal] });
      else if (nested)
        declareNested(name, definition, nested, evaluator, (passed) => {
          const child = this.child(nested, inputs, passed);
          for (const kind of ["gaps", "notes"] as const)
            inherited[kind].push(...child[kind].map((remark) => ({ file: nested.path, ...remark })));
          return child;
        });
      else if (!isMacro(name)) declareResource(name, definition, template, evaluator, source.additions.get(name));
    }
    return inherited;
  }

  /** Stacks that nest the same file share its class, unless they need different code. */
  private child(source: Source, parent: Inputs, passed: ReadonlyMap<string, Value>): ConvertedStack {
    const deferrals = new Map([...passed].map(([name, value]) => [name, isDeferred(value)]));
    const known = [...passed].flatMap(([name, value]): [string, string][] =>
      this.isTrial && typeof value !== "object" ? [[name, String(value)]] : [],
    );
    const tokens = [...deferrals].flatMap(([name, isToken]) => (isToken ? name : [])).sort();
    const key = JSON.stringify([
      resolve(source.path),
      tokens,
      [...source.expanded.pinned],
      this.isTrial && [...passed],
    ]);
    const earlier = this.children.get(key);
    if (earlier) return earlier;

    const stem = basename(source.path, extname(source.path)).replace(/[.-](template|cfn)$/, "");
    const wanted = classNameOf(stem === "template" ? basename(dirname(resolve(source.path))) : stem);
    const className = firstFree(wanted, "", (name) => !this.classNames.has(name));
    this.classNames.add(className);
    const nesting = { className, isDeferred: deferrals };
    const child = this.stack(source, { ...parent, parameters: new Map(known), nesting });
    this.children.set(key, child);
    return child;
  }
}

function declareResource(
  logicalId: string,
  definition: Term,
  template: Template,
  evaluator: Evaluator,
  addition: Addition | undefined,
): void {
  const { declarations } = evaluator.stack;
  new ResourceConverter(logicalId, definition, template, evaluator).convert();
  const name = evaluator.resources.get(logicalId)?.find(({ target }) => !target.suffix)?.variable;
  const main = declarations.findLast((one) => one.variable === name);
  if (name === undefined || main?.kind !== "resource") return;
  const site: Site = { owner: main.address, guards: main.guards, gaps: [], isStatic: true };
  const lifecycle = lifecycleOf(main, definition, addition, (term) => evaluator.value(term, site));
  declarations[declarations.lastIndexOf(main)] = { ...main, lifecycle };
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

/** Each declaration follows what it uses, so one pass from the end finds all that are needed. */
function withoutUnused(declarations: readonly Declaration[]): Declaration[] {
  const used = new Set<string>();
  const needed = declarations.toReversed().flatMap((declaration): Declaration | [] => {
    const { kind, variable, gaps } = declaration;
    const isWanted = kind === "resource" || (kind === "construct" && declaration.nested);
    if (kind === "comment" || (!isWanted && variable !== undefined && !used.has(variable))) {
      return gaps.length > 0 ? { kind: "comment", guards: [], gaps } : [];
    }
    for (const name of variablesIn(valuesOf(declaration))) used.add(name);
    return declaration;
  });
  return needed.reverse();
}
