import { dependenciesFirst, groupBy, sortedBy } from "../model/collections";
import {
  addedFolder,
  isFrozen,
  stackFile,
  type FileState,
  type LinkedModule,
  type Module,
  type Placed,
} from "../model/project";
import { keyOf } from "../model/resource";
import { mapStrings } from "../model/walk";
import { serviceOrder } from "./grouping";
import { LinkIndex } from "./link-index";

/**
 * Turns ids into references within one stack. An id stays literal where a reference would close a cycle, or would
 * change what an edited file takes or returns.
 */
export function link(
  resources: readonly Placed[],
  modules: readonly Module[],
  stateOf: (file: string) => FileState,
): LinkedModule[] {
  const index = new LinkIndex(resources);
  const byKey = new Map(resources.map((resource) => [keyOf(resource), resource]));
  const byFile = groupBy(resources, ({ file }) => file);
  const positions = new Map(modules.map(({ file }, n) => [file, n]));
  const rewired = stateOf(stackFile) !== "edited";
  const hasFixedShape = (module: Module): boolean => !rewired || isFrozen(module.file, stateOf);

  const canTake = (module: Module, { file, variable }: Placed): boolean => {
    const position = positions.get(file) ?? Infinity;
    const giver = modules[position];
    if (!giver || position > (positions.get(module.file) ?? 0)) return false;
    if (!rewired) return module.needs.includes(variable);
    if (module.file.startsWith(addedFolder) || file.startsWith(addedFolder)) return false;
    return !hasFixedShape(giver) || giver.gives.includes(variable);
  };

  const linked = modules.map((module): LinkedModule => {
    const frozen = isFrozen(module.file, stateOf);
    const members = frozen ? [] : readingOrder(byFile.get(module.file) ?? [], byKey);
    const targets = new Map(members.map((member) => [member, new Set<Placed>()]));
    const local = (resource: Placed): Placed[] =>
      [...(targets.get(resource) ?? [])].filter((target) => targets.has(target));
    const edges = members.flatMap((source) => index.edges(source).map((edge) => ({ source, ...edge })));
    for (const { source, target: key } of edges.sort((a, b) => Number(a.soft) - Number(b.soft))) {
      const target = byKey.get(key);
      if (!target || targets.get(source)?.has(target)) continue;
      const allowed = targets.has(target)
        ? !dependenciesFirst([target], local).includes(source)
        : canTake(module, target);
      if (allowed) targets.get(source)?.add(target);
    }

    const used = [...new Set([...targets.values()].flatMap((set) => [...set]))];
    const needs = used.filter((target) => !targets.has(target)).map(({ variable }) => variable);
    return {
      ...module,
      frozen,
      needs: hasFixedShape(module) ? module.needs : needs.sort(),
      uses: new Set(used.map(({ variable }) => variable)),
      resources: dependenciesFirst(members, local).map((member) =>
        withReferences(member, index, new Set([...(targets.get(member) ?? [])].map(keyOf))),
      ),
    };
  });

  const needed = new Set(linked.flatMap(({ needs }) => needs));
  // An emptied module goes, unless something that the user has edited still calls it.
  const remaining = linked.filter((module) => byFile.has(module.file) || hasFixedShape(module));
  return remaining.map((module) => {
    const own = (byFile.get(module.file) ?? []).map(({ variable }) => variable);
    return hasFixedShape(module) ? module : { ...module, gives: own.filter((variable) => needed.has(variable)).sort() };
  });
}

function withReferences(resource: Placed, index: LinkIndex, targets: ReadonlySet<string>): Placed {
  const config = mapStrings(resource.config, (text, at) => {
    const match = index.match(resource, text, at);
    return match && targets.has(match.target) ? match.value : text;
  });
  return { ...resource, config, after: resource.after?.filter((key) => targets.has(key)) };
}

/** Like with like, and each resource's children right after it. */
function readingOrder(members: readonly Placed[], byKey: ReadonlyMap<string, Placed>): Placed[] {
  const lineage = (resource: Placed): string => {
    const parent = byKey.get(resource.parent ?? "");
    const own = `${resource.type} ${resource.address.replace(/\d+/g, (digits) => digits.padStart(6, "0"))}`;
    return parent ? `${lineage(parent)} ${own}` : `${serviceOrder(resource.service)} ${own}`;
  };
  return sortedBy(members, lineage);
}
