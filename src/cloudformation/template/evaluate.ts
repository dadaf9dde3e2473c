import { isDeepStrictEqual } from "node:util";
import type { Target } from "../../catalog/cloudformation";
import { choice, type Guard } from "../../model/choice";
import { isDeferred, variable } from "../../model/expression";
import type { Value } from "../../model/value";
import { attributeNamed, attributeValue, whenMade } from "./attributes";
import type { Place } from "./conversion";
import { TemplateFault } from "./document";
import { resolveDynamicReferences } from "./dynamic-references";
import { boundedText, intrinsics, scalar } from "./functions";
import { Iterations } from "./iterations";
import { itemOf } from "./loops";
import type { Mappings } from "./mappings";
import type { Parameters } from "./parameters";
import type { Source } from "./source";
import { addGap, getter, type Site, type StackBuilder } from "./stack-builder";
import { callOf, definitionOf, isMacro, substitutionParts, type Template } from "./template";
import { entry, itemsOf, mapEnds, termOf, textOf, valueOf, type Leaf, type Term } from "./term";

/** One of the Terraform resources that a CloudFormation resource gave. */
export interface Made {
  readonly variable: string;
  readonly target: Target;
  readonly guards: readonly Guard[];
}

interface Gathering {
  readonly ids: readonly string[];
  readonly attribute: string;
}

/** Evaluates the functions in a template, against what has been converted so far. */
export class Evaluator {
  readonly conditions = new Map<string, Value>();
  readonly resources = new Map<string, readonly Made[]>();
  /** In a trial: the resources that are not created, each with its condition. */
  readonly uncreated = new Map<string, string>();
  /** What `Fn::GetAtt` gives for each nested stack. */
  readonly nestedOutputs = new Map<string, ReadonlyMap<string, Value>>();
  /** The attributes that list an attribute of other resources, by `Resource.Attribute`. */
  readonly gathered = new Map<string, Gathering>();
  private readonly iterations: Iterations;

  constructor(
    readonly stack: StackBuilder,
    readonly parameters: Parameters,
    private readonly mappings: Mappings,
    private readonly template: Template,
    private readonly additions: Source["additions"],
  ) {
    this.iterations = new Iterations(template, stack, (term, site) => this.value(term, site));
  }

  /** The arguments of a resource that come from no property. */
  addedArguments(logicalId: string): Readonly<Record<string, Value>> {
    return this.additions.get(logicalId)?.arguments((other) => this.resources.get(other)?.[0]?.variable) ?? {};
  }

  /** `isPiece` is set within a function that builds text, where a dynamic reference may be incomplete. */
  evaluate(term: Term | undefined, site: Site, isPiece = false): Term | undefined {
    if (!term) return undefined;
    const { at } = term;
    const call = callOf(term);
    if (call?.name === "Fn::If") return this.branch(at, call.argument, site, isPiece);
    if (term.kind === "list")
      return { ...term, items: term.items.flatMap((item) => this.evaluate(item, site, isPiece) ?? []) };
    if (term.kind === "structure" && !call) {
      const entries = [...term.entries].flatMap(([key, item]): [string, Term][] => {
        if (isMacro(key))
          addGap(site, item.at, "needs-transform", `${key} cannot stand beside other keys without a transform`);
        const value = isMacro(key) ? undefined : this.evaluate(item, site, isPiece);
        return value ? [[key, value]] : [];
      });
      return { ...term, entries: new Map(entries) };
    }
    const result = call ? this.call(at, call.name, call.argument, site) : term;
    return mapEnds(result, (end) => {
      if (end?.kind !== "leaf") return end;
      if (end.value === null) return undefined;
      return isPiece ? end : { ...end, value: resolveDynamicReferences(end.value, at, site, this.stack) };
    });
  }

  value(term: Term | undefined, site: Site): Value {
    return valueOf(this.evaluate(term, site, true));
  }

  /** A condition is undefined only if a transform would define it. We report it and take it as false. */
  condition(term: Term | undefined, site: Site): Value {
    const condition = this.conditions.get(textOf(term) ?? "");
    if (condition === undefined && term)
      addGap(site, term.at, "needs-transform", "the template does not define this condition, so it is false");
    return condition ?? false;
  }

  /** The guards of a resource or an output. */
  guardsOf(definition: Term, site: Site): Guard[] {
    const name = entry(definition, "Condition");
    const condition = name ? this.condition(name, site) : true;
    return [...this.iterations.guardsOf(definition, site), ...(condition === true ? [] : [{ condition, holds: true }])];
  }

  /** The condition of a resource or an output, if a trial has found it false. */
  falseConditionOf(definition: Term): string | undefined {
    const name = textOf(entry(definition, "Condition"));
    return name !== undefined && this.conditions.get(name) === false ? name : undefined;
  }

  /** `site` is where the attribute is used, if that is not within the resource itself. */
  attribute(logicalId: string, name: string, site?: Site): Value | undefined {
    if (this.nestedOutputs.has(logicalId)) return this.nestedOutputs.get(logicalId)?.get(name);
    const gathering = this.gathered.get(`${logicalId}.${name}`);
    if (gathering) return this.gather(gathering, site);
    const made = this.resources.get(definitionOf(this.template, logicalId) ?? "");
    const mains = made?.filter(({ target }) => target.attributes) ?? [];
    const [main] = mains;
    const found = attributeNamed(main?.target.attributes ?? {}, name);
    if (!main || !found || mains.length > 1) return undefined;
    if (found.isSensitive) this.stack.sensitive.add(main.variable);
    const construct = this.iterations.reference(logicalId, main.variable, main.guards, site ?? main);
    return attributeValue(construct, found, { stack: this.stack, owner: main.variable, guards: (site ?? main).guards });
  }

  /** The list of one attribute of several resources, each where its condition holds. */
  private gather({ ids, attribute }: Gathering, site: Site | undefined): Value | undefined {
    const items = ids.flatMap((id) => {
      const [made] = this.resources.get(id) ?? [];
      const value = this.attribute(id, attribute, site);
      return made && value !== undefined ? (whenMade(made, site?.guards ?? [], value) ?? []) : [];
    });
    return items.length > 0 ? items : undefined;
  }

  private branch(at: Place, argument: Term, site: Site, isPiece: boolean): Term | undefined {
    const [name, ...branches] = argumentsOf(at, "Fn::If", argument, 3);
    const condition = this.condition(name, site);
    if (this.stack.isTrial && typeof condition === "boolean")
      return this.evaluate(branches[condition ? 0 : 1], site, isPiece);
    const known = site.guards.find((guard) => guard.condition === condition);
    if (known) return this.evaluate(branches[known.holds ? 0 : 1], site, isPiece);
    const [whenTrue, whenFalse] = branches.map((branch, n) =>
      this.evaluate(branch, { ...site, guards: [...site.guards, { condition, holds: n === 0 }] }, isPiece),
    );
    return whenTrue || whenFalse ? { kind: "branch", at, condition, whenTrue, whenFalse } : undefined;
  }

  private call(at: Place, name: string, argument: Term, site: Site): Term | undefined {
    if (name === "Ref") {
      const target = textOf(argument) ?? "";
      if (target === "AWS::NoValue") return undefined;
      const attribute = (name: string): Value | undefined => this.attribute(target, name, site);
      return termOf(at, this.named(at, target, site), attribute);
    }
    // CloudFormation selects among items of any shape.
    const [index, list] = name === "Fn::Select" ? itemsOf(argument) : [];
    const selected = list?.kind === "list" ? list.items[Number(textOf(index) || NaN)] : undefined;
    if (selected) return this.evaluate(selected, site, true);
    const value = this.apply(at, name, argument, site);
    if (name === "Fn::GetAtt" && value !== undefined) return termOf(at, value, this.siblingsOf(argument, value, site));
    return termOf(
      at,
      value !== undefined
        ? value
        : this.stack.placeholder(
            site,
            at,
            `${site.owner} line ${at.line}`,
            name === "Fn::Transform" ? "needs-transform" : "unsupported-function",
            `${name} cannot be converted here`,
          ),
    );
  }

  /** An attribute that equals its resource's `Ref` leads to the other attributes, as that `Ref` would. */
  private siblingsOf(argument: Term, value: Value, site: Site): Leaf["attribute"] {
    const logicalId = textOf(itemsOf(argument)[0])?.split(".")[0] ?? "";
    return (name) =>
      isDeepStrictEqual(this.attribute(logicalId, "Ref", site), value)
        ? this.attribute(logicalId, name, site)
        : undefined;
  }

  private apply(at: Place, name: string, argument: Term, site: Site): Value | undefined {
    if (name === "Fn::Sub") return this.substitute(at, argument, site);
    if (name === "Fn::FindInMap") return this.findInMap(at, argument, site);
    if (name === "Fn::GetAtt") {
      const names = itemsOf(argument).map(textOf);
      if (names.includes(undefined)) return undefined;
      if (!names.join(".").includes(".")) throw new TemplateFault(at, "Fn::GetAtt takes a resource and an attribute");
      return this.named(at, names.join("."), site);
    }
    if (/^Fn::(Transform|ForEach::|GetStackOutput)/.test(name)) return undefined;
    const intrinsic = intrinsics[name];
    if (!intrinsic) throw new TemplateFault(at, `${name} is not a function that gives a value`);
    const terms = intrinsic.arity ? argumentsOf(at, name, argument, intrinsic.arity) : [argument];
    // The zones of the stack's own region need no region.
    const ownRegion = name === "Fn::GetAZs" && textOf(entry(argument, "Ref")) === "AWS::Region";
    const args = terms.map((term) => (ownRegion ? "" : valueOf(this.evaluate(term, site, name === "Fn::Join"))));
    return intrinsic.apply(args, { at, site, stack: this.stack });
  }

  /** A parameter, a resource, or `Resource.Attribute`. */
  private named(at: Place, name: string, site: Site): Value {
    const [logicalId = "", ...path] = name.split(".");
    const value =
      itemOf(name, site.guards) ??
      this.parameters.ref(name, site, at) ??
      this.attribute(logicalId, path.join(".") || "Ref", site);
    if (value !== undefined) return value;
    const condition = this.uncreated.get(logicalId);
    if (condition) {
      if (site.guards.length === 0)
        addGap(site, at, "unresolved-reference", `it refers to ${logicalId}, whose condition ${condition} is false`);
      return getter(variable(logicalId), "id");
    }
    const made = this.resources.get(logicalId)?.length;
    const reason = made
      ? `Terraform has no counterpart of ${path.length > 0 ? name : `a Ref to ${name}`}`
      : `${logicalId} was not converted`;
    return this.stack.placeholder(site, at, path.length > 0 ? name : `${name} ref`, "unresolved-reference", reason);
  }

  private substitute(at: Place, argument: Term, site: Site): Value {
    const [first, variables] =
      argument.kind === "list" && argument.items.length > 1
        ? argumentsOf(at, "Fn::Sub", argument, 2)
        : itemsOf(argument);
    const text = textOf(first);
    if (text === undefined) throw new TemplateFault(at, "Fn::Sub takes text, or text and a map");
    const values = new Map<string, Value>([["AWS::NoValue", ""]]);
    const valueFor = (name: string): Value => {
      const own = entry(variables, name);
      const value = values.get(name) ?? scalar(own ? this.value(own, site) : this.named(at, name, site), at);
      if (own && !values.has(name)) this.stack.substitutions.push([name, value]);
      values.set(name, value);
      return value;
    };
    return boundedText(
      substitutionParts(text).map((part, n) => (n % 2 ? valueFor(part) : part)),
      at,
    );
  }

  private findInMap(at: Place, argument: Term, site: Site): Value | undefined {
    const [mapping, top, second, options] = argumentsOf(
      at,
      "Fn::FindInMap",
      argument,
      itemsOf(argument).length === 4 ? 4 : 3,
    );
    const key = (term: Term | undefined): Value => scalar(this.value(term, { ...site, isStatic: true }), at);
    const keys = [key(top), key(second)] as const;
    const fallback = options && this.value(entry(options, "DefaultValue"), site);
    if (isDeferred([...keys])) return undefined;
    const name = textOf(mapping) ?? "";
    if (fallback !== null) return this.mappings.find(at, name, keys, fallback);
    // The default is AWS::NoValue.
    const isThere = this.mappings.has(name, keys);
    const found = isThere === false ? null : this.mappings.find(at, name, keys, undefined);
    return found === undefined || typeof isThere === "boolean" ? found : choice(isThere, found, null);
  }
}

export function argumentsOf(at: Place, name: string, argument: Term, count: number): readonly Term[] {
  if (argument.kind === "list" && argument.items.length === count) return argument.items;
  throw new TemplateFault(at, `${name} takes a list of ${count}`);
}
