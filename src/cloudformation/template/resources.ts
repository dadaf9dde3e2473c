import { counterparts, isCustomType } from "../../../generators/cloudformation/types";
import { defaultCatalog } from "../../catalog/catalog";
import { conversionOf, type Target } from "../../catalog/cloudformation";
import { assume, choice, mapOutcomes, mayBeAbsent, type Guard } from "../../model/choice";
import { variable } from "../../model/expression";
import type { Argument } from "../../model/schema";
import { block, type Value } from "../../model/value";
import { slug } from "../../model/words";
import { ArgumentMapper } from "./arguments";
import { coerce } from "./coerce";
import type { Declaration, RemarkCode } from "./conversion";
import { TemplateFault } from "./document";
import type { Evaluator, Made } from "./evaluate";
import { withoutIdentifiers } from "./loops";
import { isNamedBy, labelOf, occurrencesOf, type Occurrence } from "./occurrences";
import { Paths } from "./paths";
import { addGap, type Site } from "./stack-builder";
import { callOf, type Template } from "./template";
import { endsOf, entry, itemsOf, textOf, type Term } from "./term";

const understood = [
  "Type",
  "Properties",
  "Condition",
  "DependsOn",
  "DeletionPolicy",
  "UpdateReplacePolicy",
  "Metadata",
];

/** Converts one CloudFormation resource to the declarations of its Terraform resources. */
export class ResourceConverter {
  private readonly site: Site;
  private readonly made: Made[] = [];
  private readonly declarations: Declaration[] = [];

  constructor(
    private readonly logicalId: string,
    private readonly definition: Term,
    private readonly template: Template,
    private readonly evaluator: Evaluator,
  ) {
    const site: Site = { owner: slug(withoutIdentifiers(logicalId)), guards: [], gaps: [] };
    this.site = { ...site, guards: evaluator.guardsOf(definition, site) };
  }

  convert(): void {
    const { logicalId, definition, evaluator, site } = this;
    const type = textOf(entry(definition, "Type")) ?? "";
    const conversion = conversionOf(type);
    evaluator.resources.set(logicalId, this.made);
    if (conversion) this.convertProperties(conversion.targets, conversion.implied ?? []);
    else addGap(site, definition.at, ...whyNot(type));

    const [first = { kind: "comment", guards: [] }, ...others] = this.declarations;
    if (this.declarations.length > 0 || site.gaps.length > 0)
      evaluator.stack.declarations.push({ ...first, gaps: site.gaps }, ...others);
  }

  private convertProperties(targets: readonly Target[], implied: readonly string[]): void {
    const { logicalId, definition, evaluator, site } = this;
    const written = entry(definition, "Properties");
    const properties = evaluator.evaluate(written, site) ?? {
      kind: "structure",
      at: definition.at,
      entries: new Map(),
    };
    if (properties.kind !== "structure" && !(written && callOf(written)))
      throw new TemplateFault(properties.at, "it must be a map");
    const paths = new Paths(properties, (name) => evaluator.attribute(logicalId, name));
    const mapper = new ArgumentMapper(paths, properties, site, evaluator.stack);

    for (const target of targets) {
      if (target.unlessNamedBy && isNamedBy(this.template, logicalId, ...target.unlessNamedBy)) continue;
      const occurrences = occurrencesOf(target, paths, properties, site.guards);
      const earlier = target.afterOthers ? this.made.filter((one) => one.target.suffix) : [];
      for (const [n, occurrence] of occurrences.entries()) {
        const isOnly = targets.every(({ suffix }) => suffix) && occurrences.length === 1 && this.made.length === 0;
        const detail = isOnly
          ? ""
          : `${target.suffix ?? ""} ${occurrences.length > 1 ? (labelOf(occurrence.source) ?? n + 1) : ""}`;
        // The other resources cannot stand without the main one.
        if (!this.declare(target, occurrence, detail, mapper, paths, earlier) && !target.suffix) return;
      }
    }
    for (const path of implied) paths.use(paths.follow(properties, path));
    for (const term of paths.unused())
      addGap(site, term.at, "unsupported-property", "no argument of the provider matches it");
    this.reportAttributes();
  }

  /** Declares one Terraform resource. Gives false, and declares nothing, if a required block is missing. */
  private declare(
    target: Target,
    { source, guards }: Occurrence,
    detail: string,
    mapper: ArgumentMapper,
    paths: Paths,
    earlier: readonly Made[],
  ): boolean {
    const { logicalId, definition, evaluator, site } = this;
    const { type, rules } = target;
    const schema = defaultCatalog.schemaOf(type).arguments;
    const at = source?.at ?? definition.at;
    const fields = {
      ...mapper.fields(source, rules, schema, guards, at),
      ...(!target.suffix && evaluator.addedArguments(logicalId)),
    };
    for (const [name, argument] of Object.entries(schema)) {
      const value = fields[name] ?? null;
      if (!argument.required || !mayBeAbsent(value)) continue;
      const place = { ...at, path: `${at.path}.${rules[name]?.from?.split("|")[0]?.replace(/^[/@.]/, "") || name}` };
      if (argument.kind === "block" || argument.collection === "map") {
        addGap(site, place, "missing-argument", `${type} needs ${name}, so that resource is left out`);
        return false;
      }
      const standIn = evaluator.stack.placeholder(
        site,
        place,
        `${site.owner} ${detail} ${name}`.replace(/ +/g, " "),
        "missing-argument",
        `${type} needs ${name}`,
      );
      fields[name] = mapOutcomes(value, (one) => one ?? fitted(standIn, argument));
    }
    mapper.checkCompanions(fields, schema, at);

    const { address, variable: name } = evaluator.stack.names.claim(
      `${site.owner} ${detail}`,
      type.split("_").at(-1) ?? "",
      logicalId,
    );
    const named = itemsOf(entry(definition, "DependsOn")).flatMap(
      (item) => evaluator.resources.get(textOf(item) ?? "") ?? [],
    );
    const hasMain = this.made.some((one) => !one.target.suffix);
    const dependsOn = [...(hasMain ? [] : named), ...earlier].flatMap((other) => dependency(other, guards) ?? []);
    const holdsData = !target.suffix && this.isRetained() ? true : undefined;
    this.declarations.push({
      kind: "resource",
      catalog: defaultCatalog,
      type,
      address,
      variable: name,
      config: block(fields),
      dependsOn,
      holdsData,
      ignore: decidedByAws(target, fields, (path) => endsOf(paths.follow(source, path), guards)),
      logicalId,
      guards,
      gaps: [],
    });
    evaluator.stack.resourceVariables.add(name);
    this.made.push({ variable: name, target, guards });
    return true;
  }

  /** Terraform cannot leave an object behind or snapshot it first, but it can refuse to destroy it. */
  private isRetained(): boolean {
    const policies = ["DeletionPolicy", "UpdateReplacePolicy"].flatMap((key) => entry(this.definition, key) ?? []);
    return policies.some((policy) => textOf(policy) !== "Delete");
  }

  private reportAttributes(): void {
    const { definition, site } = this;
    for (const [key, term] of definition.kind === "structure" ? definition.entries : []) {
      if (!understood.includes(key))
        addGap(site, term.at, "unsupported-attribute", "Terraform has no counterpart of this attribute");
    }
    const init = entry(entry(definition, "Metadata"), "AWS::CloudFormation::Init");
    if (init)
      addGap(
        site,
        init.at,
        "unsupported-attribute",
        "cfn-init reads this from a stack, so move the set-up into the user data",
      );
  }
}

/** The arguments whose value AWS takes from elsewhere, so that the next plan would replace or undo the object. */
function decidedByAws(
  { inherits = [] }: Target,
  fields: Readonly<Record<string, Value>>,
  endsAt: (path: string) => ReturnType<typeof endsOf>,
): Record<string, string> {
  const ignored = inherits.flatMap(({ when, because, ifAbsent = [], ifGiven = [] }) =>
    endsAt(when)
      .filter(({ end }) => end && textOf(end) !== "")
      .flatMap(({ guards }) => {
        const valueOf = (name: string): Value => guards.reduce(assume, fields[name] ?? null);
        return [
          ...ifAbsent.filter((name) => mayBeAbsent(valueOf(name))),
          ...ifGiven.filter((name) => valueOf(name) !== null),
        ];
      })
      .map((name) => [name, because]),
  );
  return Object.fromEntries(ignored);
}

function whyNot(type: string): [RemarkCode, string] {
  if (isCustomType(type)) return ["custom-resource", `${type} is a custom resource, which only CloudFormation can run`];
  if (type.startsWith("AWS::Serverless::"))
    return ["needs-transform", `${type} needs the line "Transform: AWS::Serverless-2016-10-31"`];
  const [counterpart] = counterparts.get(type) ?? [];
  if (!counterpart) return ["unsupported-type", `the table has no counterpart of ${type}`];
  return ["unsupported-type", `the properties of ${type} are not in the table; write an ${counterpart}`];
}

function fitted(standIn: Value, argument: Argument): Value {
  const value = coerce(standIn, argument) ?? standIn;
  return argument.collection ? [value] : value;
}

/** A resource to wait for, whenever it exists. Gives `undefined` if it cannot exist under these guards. */
export function dependency({ variable: name, guards }: Made, known: readonly Guard[]): Value | undefined {
  const truthOf = ({ condition }: Guard): boolean | undefined =>
    known.find((guard) => guard.condition === condition)?.holds;
  if (guards.some((guard) => truthOf(guard) === !guard.holds)) return undefined;
  return guards
    .filter((guard) => truthOf(guard) === undefined)
    .reduceRight(
      (inner: Value, { condition, holds }) => (holds ? choice(condition, inner, null) : choice(condition, null, inner)),
      variable(name),
    );
}
