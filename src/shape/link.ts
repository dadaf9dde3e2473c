import { dependenciesFirst, firstFree, groupBy, sortedBy } from "../model/collections";
import type { Lookup } from "../model/lookup";
import {
  addedFolder,
  isFrozen,
  stackFile,
  type FileState,
  type LinkedModule,
  type Module,
  type Placed,
  type Stack,
} from "../model/project";
import { keyOf } from "../model/resource";
import type { LinkContext } from "./link/context";
import { linkStack } from "./link/stack";
import { inReadingOrder } from "./reading-order";

const lookupsGroup = "lookups";

/**
 * Links a stack's resources and sorts them into its modules, after one that declares the data sources. A value stays
 * literal where a reference would lead to a later module, or would change what an edited file takes or returns.
 */
export function link(
  resources: readonly Placed[],
  stack: Stack,
  context: LinkContext,
  stateOf: (file: string) => FileState,
): LinkedModule[] {
  const rewired = stateOf(stackFile) !== "edited";
  const available = context.available.get(stack.name)?.map(({ lookup }) => lookup) ?? [];
  const isLookups = ({ group }: Module): boolean => group === lookupsGroup;
  const stored = stack.modules.find(isLookups);
  const first = stored ?? (rewired && available.length > 0 ? lookupsModule(resources, stack, stateOf) : undefined);
  const modules = [...(first ? [first] : []), ...stack.modules.filter((module) => !isLookups(module))];

  const byKey = new Map(resources.map((resource) => [keyOf(resource), resource]));
  const byFile = groupBy(resources, ({ file }) => file);
  const lookedUp = new Map(available.map(({ key, variable }) => [key, { file: first?.file ?? "", variable }]));
  const placeOf = (key: string): Pick<Placed, "file" | "variable"> | undefined => byKey.get(key) ?? lookedUp.get(key);
  const positions = new Map(modules.map(({ file }, n) => [file, n]));
  const frozen = new Set(modules.filter(({ file }) => isFrozen(file, stateOf)));
  const hasFixedShape = (module: Module): boolean => !rewired || frozen.has(module);

  const mayRefer = (source: string, target: string): boolean => {
    const { file = "", variable = "" } = placeOf(target) ?? {};
    const [from = -1, to = Infinity] = [positions.get(placeOf(source)?.file ?? ""), positions.get(file)];
    const [taker, giver] = [modules[from], modules[to]];
    if (!taker || !giver || to > from || frozen.has(taker)) return false;
    if (taker === giver) return true;
    if (!rewired) return taker.needs.includes(variable);
    if (taker.file.startsWith(addedFolder) || file.startsWith(addedFolder)) return false;
    return !hasFixedShape(giver) || giver.gives.includes(variable);
  };

  const inOrder = modules.flatMap(({ file }) => inReadingOrder(byFile.get(file) ?? [], byKey));
  const { resources: all, targets } = linkStack(stack.name, inOrder, context, mayRefer);
  const linkedIn = groupBy(all, ({ file }) => file);
  const linked = modules.map((module): LinkedModule => {
    const members = new Map(
      (frozen.has(module) ? [] : (linkedIn.get(module.file) ?? [])).map((one) => [keyOf(one), one]),
    );
    const targetsOf = (key: string): string[] => [...(targets.get(key) ?? [])];
    const used = [...new Set([...members.keys()].flatMap(targetsOf))];
    const variablesOf = (keys: readonly string[]): string[] => keys.flatMap((key) => placeOf(key)?.variable ?? []);
    const local = (key: string): string[] => targetsOf(key).filter((target) => members.has(target));
    return {
      ...module,
      frozen: frozen.has(module),
      needs: hasFixedShape(module) ? module.needs : variablesOf(used.filter((key) => !members.has(key))).sort(),
      uses: new Set(variablesOf(used)),
      resources: dependenciesFirst(members.keys(), local).flatMap((key) => members.get(key) ?? []),
      lookups: [],
    };
  });

  const needed = new Set(linked.flatMap(({ needs }) => needs));
  const declared = sortedBy(
    available.filter(({ variable }) => needed.has(variable) || (!rewired && first?.gives.includes(variable))),
    ({ type, address }) => `${type} ${address}`,
  );
  return linked.flatMap((module): LinkedModule | [] => {
    const lookups: Lookup[] = isLookups(module) ? declared : [];
    if (!rewired || module.frozen) return { ...module, lookups };
    const own = [...(byFile.get(module.file) ?? []), ...lookups].map(({ variable }) => variable);
    // An emptied module goes, unless something that the user has edited still calls it.
    return own.length > 0 ? { ...module, lookups, gives: own.filter((variable) => needed.has(variable)).sort() } : [];
  });
}

function lookupsModule(resources: readonly Placed[], { modules }: Stack, stateOf: (file: string) => FileState): Module {
  const taken = new Set([...resources.map(({ variable }) => variable), ...modules.map((one) => one.functionName)]);
  return {
    file: `${firstFree(lookupsGroup, "-", (name) => stateOf(`${name}.ts`) === "absent")}.ts`,
    group: lookupsGroup,
    functionName: firstFree(lookupsGroup, "", (name) => !taken.has(name)),
    needs: [],
    gives: [],
  };
}
