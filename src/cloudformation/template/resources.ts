import { lookups } from "../../../generators/cloudformation/lookups";
import { cloudFormationOnly, isCustomType } from "../../../generators/cloudformation/types";
import { defaultCatalog } from "../../catalog/catalog";
import { conversionOf, policyAttributes, type Conversion, type Target } from "../../catalog/cloudformation";
import { assume, mapOutcomes, mayBeAbsent, type Guard } from "../../model/choice";
import { variable, variablesIn } from "../../model/expression";
import type { Argument } from "../../model/schema";
import { block, is, type Value } from "../../model/value";
import { slug } from "../../model/words";
import { ArgumentMapper } from "./arguments";
import { whenMade } from "./attributes";
import { checkDefault } from "./checks";
import { coerce } from "./coerce";
import type { Declaration, RemarkCode } from "./conversion";
import { TemplateFault } from "./document";
import type { Evaluator, Made } from "./evaluate";
import { withCodeValues } from "./inline-code";
import { computedName, loopsIn, withoutIdentifiers } from "./loops";
import { labelOf, occurrencesOf, perListItem, type Occurrence } from "./occurrences";
import { Paths } from "./paths";
import { providerFor } from "./providers";
import { asSetting, namedIn, referrersOf, rivalOf, settingsOf } from "./relations";
import { addGap, isLookupClass, type Site } from "./stack-builder";
import { callOf, type Template } from "./template";
import { endsOf, entry, itemsOf, mapEnds, textOf, type Term } from "./term";

const understood = [
  "Type",
  "Properties",
  "Condition",
  "DependsOn",
  "DeletionPolicy",
  "UpdateReplacePolicy",
  "Metadata",
  // CloudFormation accepts it and does nothing with it.
  "Description",
  ...policyAttributes,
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
    const { declarations } = evaluator.stack;
    const known = declarations.length;
    if (conversion && !conversion.reason) this.convertProperties(conversion);
    else addGap(site, definition.at, ...whyNot(type, conversion?.reason));
    declarations.push(...declarations.splice(known).map((one) => this.waitingLookup(one)));

    const [first = { kind: "comment", guards: [] }, ...others] = this.declarations;
    if (this.declarations.length > 0 || site.gaps.length > 0)
      evaluator.stack.declarations.push({ ...first, gaps: site.gaps }, ...others);
  }

  /** The evaluated properties, with the resource's policies and the settings that other resources give it. */
  private properties(conversion: Conversion): Term {
    const { logicalId, definition, evaluator, site } = this;
    const written = entry(definition, "Properties");
    const properties = evaluator.evaluate(written, site) ?? {
      kind: "structure",
      at: definition.at,
      entries: new Map(),
    };
    if (properties.kind !== "structure" && !(written && callOf(written)))
      throw new TemplateFault(properties.at, "it must be a map");
    const added = [
      ...policyAttributes.map((name) => [name, evaluator.evaluate(entry(definition, name), site)] as const),
      ...settingsOf(logicalId, conversion, this.template, evaluator, site),
    ].flatMap(([name, term]) => (term ? [[name, term] as const] : []));
    const whole = mapEnds(properties, (end) =>
      end?.kind === "structure" ? withCodeValues({ ...end, entries: new Map([...end.entries, ...added]) }) : end,
    );
    return whole ?? properties;
  }

  /** Relates the resource to the others that its type depends on. Gives false if it cannot be converted. */
  private relate({ settingOf, onePer, gathers = {} }: Conversion): boolean {
    const { logicalId, definition, evaluator, site, template } = this;
    for (const [name, { from, attribute }] of Object.entries(gathers)) {
      const ids = referrersOf(template, logicalId, from).map(([id]) => id);
      evaluator.gathered.set(`${logicalId}.${name}`, { ids, attribute });
    }
    const rival = onePer && rivalOf(template, logicalId, definition, onePer);
    if (rival)
      addGap(site, definition.at, "conflicting-arguments", `it and ${rival} would overwrite each other, so merge them`);
    if (!settingOf) return true;
    const main = evaluator.resources
      .get(namedIn(template, definition, settingOf.property) ?? "")
      ?.find(({ target }) => !target.suffix);
    if (main) this.made.push(asSetting(main, settingOf.attributes));
    else {
      const reason = `Terraform has this only as a setting of a resource, and ${settingOf.property} refers to none in the template`;
      addGap(site, definition.at, "unresolved-reference", reason);
    }
    return main !== undefined;
  }

  private convertProperties(conversion: Conversion): void {
    const { logicalId, definition, evaluator, site } = this;
    const { targets, implied = [], defaults = {}, differences = {}, settingOf, refusal } = conversion;
    if (!this.relate(conversion)) return;
    const properties = this.properties(conversion);
    const paths = new Paths(properties, (name) => {
      if (name === "LogicalId") return computedName(logicalId, site.guards);
      return name.startsWith("AWS::")
        ? evaluator.parameters.ref(name, site, definition.at)
        : evaluator.attribute(logicalId, name);
    });
    const mapper = new ArgumentMapper(paths, site, evaluator.stack);

    for (const target of targets) {
      if (target.unlessNamedBy && referrersOf(this.template, logicalId, target.unlessNamedBy).length > 0) continue;
      const occurrences = occurrencesOf(target, paths, properties, site.guards).map((one) =>
        perListItem(one, target, paths, evaluator.stack),
      );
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
    if (this.made.length === 0 && targets.some(({ suffix }) => !suffix)) {
      addGap(site, definition.at, "unsupported-value", refusal ?? "the provider has no resource for this kind of it");
      if (refusal) return;
    }
    for (const path of [...implied, settingOf?.property ?? []].flat()) paths.use(paths.follow(properties, path));
    for (const [path, usual] of Object.entries(defaults)) {
      const term = paths.follow(properties, path);
      paths.use(term);
      checkDefault(term, usual, site, evaluator.stack);
    }
    for (const [path, reason] of Object.entries(differences)) {
      const term = paths.follow(properties, path);
      const [place] = endsOf(term, []).flatMap(({ end }) => itemsOf(end));
      paths.use(term);
      if (place) evaluator.stack.notes.push({ ...place.at, code: "other-behaviour", reason });
    }
    for (const { at } of paths.unused()) {
      const isProperty = at.path.includes(".Properties");
      addGap(
        site,
        at,
        isProperty ? "unsupported-property" : "unsupported-attribute",
        "no argument of the provider matches it",
      );
    }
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
      const place = { ...at, path: `${at.path}.${rules[name]?.from?.split(/[|[]/)[0]?.replace(/^[/@.]/, "") || name}` };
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
    const hasMain = this.declarations.length > 0 && this.made.some((one) => !one.target.suffix);
    const awaited = target.isAwaited ? [] : this.awaitedBy(block(fields), guards);
    const dependsOn = [...new Set([...(hasMain ? [] : this.named()), ...earlier, ...awaited])].flatMap(
      (other) => dependency(other, guards) ?? [],
    );
    const holdsData = !target.suffix && this.isRetained() ? true : undefined;
    this.declarations.push({
      kind: "resource",
      catalog: defaultCatalog,
      type,
      address,
      variable: name,
      config: block(fields),
      dependsOn,
      provider: target.assumes && providerFor(target.assumes, paths, { ...site, guards }, evaluator.stack),
      holdsData,
      ignore: decidedByAws(target, fields, (path) => endsOf(paths.follow(source, path), guards)),
      logicalId,
      guards,
      gaps: [],
    });
    evaluator.stack.resourceVariables.set(name, logicalId);
    // The variable of a loop over a list has no meaning outside that loop.
    if (loopsIn(guards).length === loopsIn(site.guards).length) this.made.push({ variable: name, target, guards });
    return true;
  }

  private named(): Made[] {
    return itemsOf(entry(this.definition, "DependsOn")).flatMap(
      (item) => this.evaluator.resources.get(textOf(item) ?? "") ?? [],
    );
  }

  /** In CloudFormation, what refers to a role or a secret waits for its policies or its value too. */
  private awaitedBy(value: Value, guards: readonly Guard[]): Made[] {
    const isKnown = (one: Guard): boolean =>
      guards.some(({ condition, holds }) => condition === one.condition && holds === one.holds);
    return [...new Set(variablesIn(value))].flatMap((name) => {
      const [main, ...parts] =
        this.evaluator.resources.get(this.evaluator.stack.resourceVariables.get(name) ?? "") ?? [];
      const isOther = main?.variable === name && main !== this.made[0];
      return isOther && main.guards.every(isKnown) ? parts.filter(({ target }) => target.isAwaited) : [];
    });
  }

  /** The same for a data source, which Terraform would otherwise read as soon as the secret exists. */
  private waitingLookup(one: Declaration): Declaration {
    if (one.kind !== "construct" || !isLookupClass(one.className) || !is(one.argument, "block")) return one;
    // A name may be that of an object which the template creates, and then `DependsOn` says so.
    const isByName = [lookups.zone, lookups.group].some(({ className }) => className === one.className.name);
    const dependsOn = [...(isByName ? this.named() : []), ...this.awaitedBy(one.argument, one.guards)].flatMap(
      (other) => dependency(other, one.guards) ?? [],
    );
    return dependsOn.length > 0 ? { ...one, argument: block({ ...one.argument.fields, dependsOn }) } : one;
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

const customRemedy = "use a resource of the provider that does the same, or have Terraform invoke its function";

function whyNot(type: string, reason: string | undefined): [RemarkCode, string] {
  if (isCustomType(type))
    return ["custom-resource", `${type} is a custom resource, which only CloudFormation can run; ${customRemedy}`];
  if (type.startsWith("AWS::Serverless::"))
    return ["needs-transform", `${type} needs the line "Transform: AWS::Serverless-2016-10-31"`];
  const advice = Object.hasOwn(cloudFormationOnly, type) && cloudFormationOnly[type];
  if (advice) return ["custom-resource", `only CloudFormation can run ${type}; ${advice}`];
  return [
    "unsupported-type",
    reason ? `write ${type} by hand, since ${reason}` : `the provider has no counterpart of ${type}`,
  ];
}

function fitted(standIn: Value, argument: Argument): Value {
  const value = coerce(standIn, argument) ?? standIn;
  return argument.collection ? [value] : value;
}

/** A resource to wait for, whenever it exists. Gives `undefined` if it cannot exist under these guards. */
export function dependency(made: Made, known: readonly Guard[]): Value | undefined {
  return whenMade(made, known, variable(made.variable));
}
