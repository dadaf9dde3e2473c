import type { Guard } from "../../model/choice";
import { groupBy } from "../../model/collections";
import { expression, variable, variablesIn } from "../../model/expression";
import type { Value } from "../../model/value";
import { asString, ownText, typeOf } from "./coerce";
import { valuesOf, type ConvertedResource, type ConvertedStack, type Declaration } from "./conversion";
import { computedName, itemOf, loopsIn, NotALoop, type Each, type Instance, type Loop } from "./loops";
import type { Site, StackBuilder } from "./stack-builder";
import { definitionOf, type Template } from "./template";
import type { Term } from "./term";

/** Turns the kept loops into guards, and references from outside a loop into look-ups. */
export class Iterations {
  private readonly around = new Map<Term, { name: string; loops: readonly Loop[] }>();
  private readonly guards = new Map<Loop, Guard>();
  private readonly collectors = new Map<string, string>();

  constructor(
    private readonly template: Template,
    private readonly stack: StackBuilder,
    private readonly evaluate: (term: Term, site: Site) => Value,
  ) {
    for (const section of ["resources", "outputs"] as const) {
      for (const [name, term] of template[section])
        this.around.set(term, { name, loops: template.loops[section].get(name) ?? [] });
    }
  }

  guardsOf(definition: Term, site: Site): Guard[] {
    const { name = "", loops = [] } = this.around.get(definition) ?? {};
    return loops.reduce((outer: Guard[], loop) => {
      const guard = this.guards.get(loop) ?? this.guardFor(loop, name, { ...site, guards: outer, isStatic: true });
      this.guards.set(loop, guard);
      return [...outer, guard];
    }, []);
  }

  /** The resource with this logical id, which `name` declares under these guards, as the code at the site sees it. */
  reference(logicalId: string, name: string, declaredUnder: readonly Guard[], { guards }: Pick<Site, "guards">): Value {
    const [theirs, ours] = [loopsIn(declaredUnder), loopsIn(guards)];
    const isSameRound = this.template.resources.has(logicalId) && theirs.every((loop) => ours.includes(loop));
    if (theirs.length === 0 || isSameRound) return variable(name);
    // The round that makes it may not have run yet.
    if (theirs[0] === ours[0]) throw new NotALoop();
    const collector = this.collectors.get(name) ?? this.stack.names.claim(`${name} by id`, "map").variable;
    this.collectors.set(name, collector);
    const id = ownText(computedName(logicalId, guards));
    const instance: Instance = { ...expression("as", [variable(name), id]), collector };
    return instance;
  }

  private guardFor({ identifier, collection }: Loop, name: string, site: Site): Guard {
    const list = this.evaluate(collection, site);
    if (typeOf(list) !== "list") throw new NotALoop();
    const { variable: item } = this.stack.names.claim(identifier, "item");
    const items = ownText(Array.isArray(list) ? list.map(asString) : list);
    const each: Each = { ...expression("as", [items]), identifier, item, key: "" };
    const stripped = name.includes(`\${${identifier}}`) ? "" : "&";
    const keyed: Each = { ...each, key: itemOf(stripped + identifier, [{ condition: each, holds: true }]) ?? "" };
    return { condition: keyed, holds: true };
  }
}

/** Moves what a loop needs but does not repeat, such as a data source, in front of it. */
export function withLoopsUnbroken(declarations: readonly Declaration[]): Declaration[] {
  const outermost = declarations.map(({ guards }) => loopsIn(guards)[0]);
  const lastOf = new Map(outermost.map((loop, n) => [loop, n]));
  const result: Declaration[] = [];
  let open: Declaration[] = [];
  for (const [n, one] of declarations.entries()) {
    const loop = outermost[n];
    (loop ? open : result).push(one);
    if (!loop || lastOf.get(loop) !== n) continue;
    result.push(...open);
    open = [];
  }
  return result;
}

/** Whether the code with loops is sound, and declares what the written-out code does. */
export function loopsHold(looped: ConvertedStack, expanded: ConvertedStack, template: Template): boolean {
  const ended = new Set<Each>();
  let open: Each[] = [];
  for (const one of looped.declarations) {
    const loops = loopsIn(one.guards);
    for (const loop of open) if (!loops.includes(loop)) ended.add(loop);
    open = loops;
    // A helper that takes the stack makes a construct with a fixed id.
    if (loops.length > 0 && variablesIn(valuesOf(one)).includes("this")) return false;
    if (loops.some((loop) => ended.has(loop))) return false;
  }
  const ofLoops = resourcesById(looped);
  const isAlike = ([logicalId, written]: [string, ConvertedResource[]]): boolean => {
    const kept = ofLoops.get(definitionOf(template, logicalId) ?? "") ?? [];
    return kept.length === written.length && written.every((one, n) => covers(kept[n], one));
  };
  return looped.gaps.length === expanded.gaps.length && [...resourcesById(expanded)].every(isAlike);
}

function resourcesById({ declarations }: ConvertedStack): Map<string, ConvertedResource[]> {
  return groupBy(
    declarations.filter((one) => one.kind === "resource"),
    ({ logicalId }) => logicalId,
  );
}

/** A loop's resource may have more arguments, which only some of its items set. */
function covers(kept: ConvertedResource | undefined, { type, config, dependsOn }: ConvertedResource): boolean {
  return (
    kept?.type === type &&
    kept.dependsOn.length === dependsOn.length &&
    Object.keys(config.fields).every((name) => name in kept.config.fields)
  );
}
