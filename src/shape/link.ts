import { dependenciesFirst, firstFree, groupBy, sortedBy } from "../model/collections";
import type { Lookup } from "../model/lookup";
import {
  addedFolder,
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
 * literal where a reference would lead to a later module. With `asStored`, no module takes more than it did.
 */
export function link(
  resources: readonly Placed[],
  stack: Stack,
  context: LinkContext,
  stateOf: (file: string) => FileState,
  asStored = false,
): LinkedModule[] {
  const isEdited = (file: string): boolean => stateOf(file) === "edited";
  const available = context.available.get(stack.name)?.map(({ lookup }) => lookup) ?? [];
  const isLookups = ({ group }: Module): boolean => group === lookupsGroup;
  const stored = stack.modules.find(isLookups);
  const first = stored ?? (available.length > 0 ? lookupsModule(resources, stack, stateOf) : undefined);
  const modules = [...(first ? [first] : []), ...stack.modules.filter((module) => !isLookups(module))];

  const byKey = new Map(resources.map((resource) => [keyOf(resource), resource]));
  const byFile = groupBy(resources, ({ file }) => file);
  const lookedUp = new Map(available.map(({ key, variable }) => [key, { file: first?.file ?? "", variable }]));
  const placeOf = (key: string): Pick<Placed, "file" | "variable"> | undefined => byKey.get(key) ?? lookedUp.get(key);
  const positions = new Map(modules.map(({ file }, n) => [file, n]));

  const mayRefer = (source: string, target: string): boolean => {
    const { file = "", variable = "" } = placeOf(target) ?? {};
    const [from = -1, to = Infinity] = [positions.get(placeOf(source)?.file ?? ""), positions.get(file)];
    const [taker, giver] = [modules[from], modules[to]];
    if (!taker || !giver || to > from) return false;
    if (taker === giver) return true;
    if (asStored) return taker.needs.includes(variable);
    return !taker.file.startsWith(addedFolder) && !file.startsWith(addedFolder);
  };

  const variables = new Set([...resources, ...available].map(({ variable }) => variable));
  /** The user's own code in a file may use any variable that the file was given, so an edited file loses none. */
  const withEarlier = (now: string[], earlier: readonly string[], file: string): string[] => {
    const lost = earlier.filter((variable) => variables.has(variable) && !now.includes(variable));
    return [...now, ...(lost.length > 0 && (asStored || isEdited(file)) ? lost : [])].sort();
  };

  const inOrder = modules.flatMap(({ file }) => inReadingOrder(byFile.get(file) ?? [], byKey));
  const { resources: all, targets } = linkStack(stack.name, inOrder, context, mayRefer);
  const linkedIn = groupBy(all, ({ file }) => file);
  const linked = modules.map((module): LinkedModule => {
    const members = new Map((linkedIn.get(module.file) ?? []).map((one) => [keyOf(one), one]));
    const targetsOf = (key: string): string[] => [...(targets.get(key) ?? [])];
    const used = [...new Set([...members.keys()].flatMap(targetsOf))];
    const variablesOf = (keys: readonly string[]): string[] => keys.flatMap((key) => placeOf(key)?.variable ?? []);
    const local = (key: string): string[] => targetsOf(key).filter((target) => members.has(target));
    return {
      ...module,
      needs: withEarlier(variablesOf(used.filter((key) => !members.has(key))), module.needs, module.file),
      uses: new Set(variablesOf(used)),
      resources: dependenciesFirst(members.keys(), local).flatMap((key) => members.get(key) ?? []),
      lookups: [],
    };
  });

  const needed = new Set(linked.flatMap(({ needs }) => needs));
  return linked.flatMap((module): LinkedModule | [] => {
    const own = (isLookups(module) ? available : (byFile.get(module.file) ?? [])).map(({ variable }) => variable);
    const gives = withEarlier(
      own.filter((variable) => needed.has(variable)),
      module.gives,
      stackFile,
    );
    const lookups: Lookup[] = sortedBy(
      isLookups(module) ? available.filter(({ variable }) => gives.includes(variable)) : [],
      ({ type, address }) => `${type} ${address}`,
    );
    // An emptied module goes, unless the user has written code of their own in it.
    const isEmpty = !byFile.has(module.file) && lookups.length === 0;
    return isEmpty && !isEdited(module.file) ? [] : { ...module, lookups, gives };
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
