import { conversionOf } from "../../catalog/cloudformation";
import { groupBy } from "../../model/collections";
import { TemplateFault } from "./document";
import { mayBeCalled, NotALoop, type Loop, type Loops } from "./loops";
import { childrenOf, entry, itemsOf, textOf, type Structure, type Term } from "./term";

const maxSectionEntries = 500;

type Section = ReadonlyMap<string, Term>;

/** A template whose references all resolve. Conditions and resources each come after those that they refer to. */
export interface Template {
  readonly root: Structure;
  readonly parameters: Section;
  readonly mappings: Section;
  readonly conditions: Section;
  readonly resources: Section;
  readonly outputs: Section;
  readonly loops: Loops;
}

const pseudoParameters = [
  "AccountId",
  "NotificationARNs",
  "NoValue",
  "Partition",
  "Region",
  "StackId",
  "StackName",
  "URLSuffix",
].map((name) => `AWS::${name}`);

/** Keys that a transform replaces with other entries. */
export function isMacro(key: string): boolean {
  return key.startsWith("Fn::");
}

/** The function that a term calls, if it is a call. `Condition` is not counted, since elsewhere it is a plain key. */
export function callOf(term: Term): { name: string; argument: Term } | undefined {
  if (term.kind !== "structure" || term.entries.size !== 1) return undefined;
  const [[name, argument] = []] = term.entries;
  return name && argument && (name === "Ref" || isMacro(name)) ? { name, argument } : undefined;
}

/** Splits the text of `Fn::Sub`. Even items are literal text, and odd items are the names between `${` and `}`. */
export function substitutionParts(text: string): string[] {
  return text.split(/\$\{(?!!)([^{}]*)\}/).map((part, n) => (n % 2 ? part.trim() : part.replaceAll("${!", "${")));
}

/** The resource that a logical id names: the one with that name, or else the one loop's entry that could have it. */
export function definitionOf({ resources, loops }: Template, logicalId: string): string | undefined {
  if (resources.has(logicalId)) return logicalId;
  const fitting = [...loops.resources].filter(([name, around]) => around.length > 0 && mayBeCalled(name, logicalId));
  return fitting.length === 1 ? fitting[0]?.[0] : undefined;
}

export function checkTemplate(root: Term, loops: Loops = { resources: new Map(), outputs: new Map() }): Template {
  if (root.kind !== "structure" || !root.entries.has("Resources")) {
    throw new TemplateFault(root.at, "it has no Resources, so it is not a CloudFormation template");
  }
  const template = {
    root,
    parameters: section(root, "Parameters", "Type"),
    mappings: section(root, "Mappings"),
    conditions: section(root, "Conditions"),
    resources: section(root, "Resources", "Type"),
    outputs: section(root, "Outputs", "Value"),
    loops,
  };
  if (template.resources.size === 0)
    throw new TemplateFault((entry(root, "Resources") ?? root).at, "it has no resource");
  for (const [name, resource] of template.resources) {
    if (template.parameters.has(name)) throw new TemplateFault(resource.at, "a parameter has the same name");
  }
  for (const output of template.outputs.values()) usesOf(output, template);
  return {
    ...template,
    conditions: ordered(template.conditions, (term) => usesOf(term, template, true).conditions),
    resources: orderedResources(template),
  };
}

/** A setting's properties become those of the resource that it belongs to, which therefore needs what they need. */
function addNeedsOfSettings(resources: Section, needs: ReadonlyMap<string, Map<string, Term>>): void {
  for (const [name, term] of resources) {
    const { settingOf, implied } = conversionOf(textOf(entry(term, "Type")) ?? "") ?? {};
    const holder = settingOf && implied && callOf(entry(entry(term, "Properties"), settingOf.property) ?? term);
    const owner = textOf(itemsOf(holder?.argument)[0])?.split(".")[0] ?? "";
    const reaches = (from: string, seen = new Set<string>()): boolean =>
      from === owner ||
      (!seen.has(from) && [...(needs.get(from)?.keys() ?? [])].some((next) => reaches(next, seen.add(from))));
    if (!needs.has(owner)) continue;
    for (const [need, use] of needs.get(name) ?? []) if (!reaches(need)) needs.get(owner)?.set(need, use);
  }
}

/** The entries of a loop stay together, so each waits for whatever any of them needs from outside it. */
function orderedResources(template: Template): Section {
  const { resources, loops } = template;
  const loopsOf = (name: string): readonly Loop[] => loops.resources.get(name) ?? [];
  const needs = new Map([...resources].map(([name, term]) => [name, usesOf(term, template).resources]));
  addNeedsOfSettings(resources, needs);
  const needsOf = (_: Term, name: string): ReadonlyMap<string, Term> => needs.get(name) ?? new Map();
  const plain = ordered(resources, needsOf);
  if (loops.resources.size === 0) return plain;

  for (const [name, term] of resources) {
    const isInReach = (other: string): boolean =>
      resources.has(other) && loopsOf(other).every((loop) => loopsOf(name).includes(loop));
    if (!itemsOf(entry(term, "DependsOn")).every((item) => isInReach(textOf(item) ?? ""))) throw new NotALoop();
  }
  const groups = groupBy([...plain], ([name]) => loopsOf(name)[0] ?? name);
  const groupOf = (name: string): [string, Term][] => groups.get(loopsOf(name)[0] ?? name) ?? [];
  const leaderOf = (name: string): string => groupOf(name)[0]?.[0] ?? name;
  const outerNeeds = (_: Term, leader: string): ReadonlyMap<string, Term> => {
    const all = groupOf(leader).flatMap(([name, term]) => [...needsOf(term, name)]);
    return new Map(all.filter(([need]) => leaderOf(need) !== leader).map(([need, use]) => [leaderOf(need), use]));
  };
  const leaders = new Map([...plain].filter(([name]) => leaderOf(name) === name));
  return new Map([...ordered(leaders, outerNeeds).keys()].flatMap(groupOf));
}

function section(root: Structure, name: string, required?: string): Section {
  const term = entry(root, name);
  if (!term || (term.kind === "leaf" && term.value === null)) return new Map();
  if (term.kind !== "structure") throw new TemplateFault(term.at, "it must be a map");
  if (term.entries.size > maxSectionEntries)
    throw new TemplateFault(term.at, `it has over ${maxSectionEntries} entries`);
  for (const [key, item] of term.entries) {
    if (isMacro(key)) continue;
    if (name !== "Conditions" && item.kind !== "structure") throw new TemplateFault(item.at, "it must be a map");
    if (required && !entry(item, required)) throw new TemplateFault(item.at, `it has no ${required}`);
    if (required === "Type" && !textOf(entry(item, required)))
      throw new TemplateFault(item.at, "its Type must be text");
  }
  return term.entries;
}

interface Uses {
  readonly resources: Map<string, Term>;
  readonly conditions: Map<string, Term>;
}

/** What a condition, resource or output refers to, which must be defined unless a transform may define it. */
function usesOf(definition: Term, template: Template, isCondition = false): Uses {
  const uses: Uses = { resources: new Map(), conditions: new Map() };
  const mayAppear = template.root.entries.has("Transform");
  const refuse = (term: Term, message: string): void => {
    if (!mayAppear) throw new TemplateFault(term.at, message);
  };
  const use = (kind: keyof Uses, name: string | undefined, term: Term, what = kind.slice(0, -1)): void => {
    const defined = name !== undefined && kind === "resources" ? definitionOf(template, name) : name;
    if (defined !== undefined && template[kind].has(defined)) uses[kind].set(defined, term);
    else refuse(term, name === undefined ? `it must name a ${what}` : `no ${what} is called ${name}`);
  };
  const useRef = (name: string | undefined, term: Term): void => {
    if (name !== undefined && (template.parameters.has(name) || pseudoParameters.includes(name))) return;
    if (isIdentifier(name?.replace(/^&/, ""), template)) return;
    if (isCondition) refuse(term, `no parameter is called ${name}`);
    else use("resources", name, term, "parameter or resource");
  };

  const visit = (term: Term): void => {
    const { name, argument } = callOf(term) ?? {};
    const [first, second] = itemsOf(argument);
    const text = textOf(first);
    if (name === "Ref") useRef(textOf(argument), term);
    if (name === "Fn::GetAtt") use("resources", text?.split(".")[0], term);
    if (name === "Fn::If") use("conditions", text, term);
    if (name === "Fn::FindInMap" && text !== undefined && !template.mappings.has(text))
      refuse(term, `no mapping is called ${text}`);
    for (const part of name === "Fn::Sub" ? substitutionParts(text ?? "").filter((_, n) => n % 2) : []) {
      if (entry(second, part)) continue;
      if (part.includes(".")) use("resources", part.split(".")[0], term);
      else useRef(part, term);
    }
    const condition = entry(term, "Condition");
    if (condition && (isCondition || term === definition)) use("conditions", textOf(condition), condition);
    childrenOf(term).forEach(visit);
  };
  visit(definition);
  for (const name of itemsOf(entry(definition, "DependsOn"))) use("resources", textOf(name), name);
  return uses;
}

function isIdentifier(name: string | undefined, { loops }: Template): boolean {
  return [...loops.resources.values(), ...loops.outputs.values()].flat().some(({ identifier }) => identifier === name);
}

function ordered(entries: Section, needsOf: (term: Term, name: string) => ReadonlyMap<string, Term>): Section {
  const result = new Map<string, Term>();
  const trail: string[] = [];
  const visit = (name: string, use: Term): void => {
    const term = entries.get(name);
    if (!term || result.has(name)) return;
    if (trail.includes(name)) {
      throw new TemplateFault(
        use.at,
        `these depend on each other: ${[...trail.slice(trail.indexOf(name)), name].join(" -> ")}`,
      );
    }
    trail.push(name);
    for (const [need, where] of needsOf(term, name)) visit(need, where);
    trail.pop();
    result.set(name, term);
  };
  for (const [name, term] of entries) visit(name, term);
  return result;
}
