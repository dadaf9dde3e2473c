import { dependenciesFirst, firstFree, groupBy, sortedBy } from "../model/collections";
import { addedFolder, stackFile, type FileState, type Module, type Placed } from "../model/project";
import { keyOf, type Resource } from "../model/resource";
import { camelCase, isUsableVariable } from "../model/words";
import { rankOf, type Group, type Grouping } from "./grouping";

const fileLimit = 250;

interface FileContext {
  readonly grouping: Grouping;
  /** From each resource's key to the keys of those that it refers to. */
  readonly targets: ReadonlyMap<string, ReadonlySet<string>>;
  /** The state of a file in this stack's folder. */
  readonly stateOf: (file: string) => FileState;
  /** Names that a new module's function must not take. */
  readonly variables: ReadonlySet<string>;
}

/**
 * Gives each of a stack's new resources a file. A module refers only to those before it,
 * so a resource that needs something from a later file joins that file.
 */
export function assignFiles(
  added: readonly Resource[],
  existing: readonly Placed[],
  stored: readonly Module[],
  { grouping, targets, stateOf, variables }: FileContext,
): { modules: Module[]; files: Map<Resource, string> } {
  const modules = [...stored];
  const moduleOf = new Map(
    existing.map((resource) => [keyOf(resource), stored.find(({ file }) => file === resource.file)]),
  );
  const sizes = new Map<Module | undefined, number>();
  for (const module of moduleOf.values()) sizes.set(module, (sizes.get(module) ?? 0) + 1);
  // Nothing can be linked in added/, and a file that the user has done away with is not brought back.
  const closed = new Set(
    stored.filter(
      ({ file }) => file.startsWith(addedFolder) || (stateOf(file) === "deleted" && stateOf(stackFile) === "edited"),
    ),
  );
  const isOpen = (module: Module): boolean => (sizes.get(module) ?? 0) < fileLimit && !closed.has(module);

  const create = ({ id, label }: Group, after: number): Module => {
    const stem = isUsableVariable(camelCase(label)) && !/^(stack|imports)\b/.test(label) ? label : `aws-${label}`;
    const name = firstFree(stem, "-", (name) => {
      const file = `${name}.ts`;
      return stateOf(file) === "absent" && modules.every((module) => module.file !== file);
    });
    const wanted = variables.has(camelCase(name)) ? camelCase(`${name}-resources`) : camelCase(name);
    const functionName = firstFree(
      wanted,
      "",
      (name) => !variables.has(name) && modules.every((m) => m.functionName !== name),
    );
    const module = { file: `${name}.ts`, group: id, functionName, needs: [], gives: [] };
    modules.splice(
      Math.max(
        after,
        modules.findLastIndex(({ group }) => rankOf(group) <= rankOf(id)),
      ) + 1,
      0,
      module,
    );
    return module;
  };

  const addedByKey = new Map(added.map((resource) => [keyOf(resource), resource]));
  const needs = new Map(added.map((one) => [one, [...(targets.get(keyOf(one)) ?? [])]]));
  const users = groupBy(
    added.flatMap((user) => (needs.get(user) ?? []).map((key) => ({ key, user }))),
    ({ key }) => key,
  );
  /** What belongs to no VPC, such as a set of DHCP options, goes with the one VPC that uses it. */
  const groupOf = (resource: Resource): Group => {
    const own = grouping.groupOf(resource);
    if (resource.parent || own.vpcId) return own;
    const [first, ...rest] = (users.get(keyOf(resource)) ?? []).map(({ user }) => grouping.groupOf(user));
    return first?.vpcId && rankOf(first.id) === rankOf(own.id) && rest.every(({ id }) => id === first.id) ? first : own;
  };
  const inOrder = sortedBy(added, (resource) => {
    const { id, label } = groupOf(resource);
    return `${String(rankOf(id)).padStart(3, "0")} ${label} ${keyOf(grouping.rootOf(resource))}`;
  });

  const files = new Map<Resource, string>();
  for (const resource of dependenciesFirst(
    inOrder,
    (one) => needs.get(one)?.flatMap((key) => addedByKey.get(key) ?? []) ?? [],
  )) {
    const group = groupOf(resource);
    const needed = new Set(needs.get(resource)?.map((key) => moduleOf.get(key)));
    const latest = modules.findLastIndex((module) => needed.has(module));
    const own = modules.find((module, n) => n >= latest && module.group === group.id && isOpen(module));
    const host = modules[latest];
    const follows = host && isOpen(host) && (rankOf(host.group) > rankOf(group.id) || hasOpenFile(group));
    const module = own ?? (follows ? host : create(group, latest));
    moduleOf.set(keyOf(resource), module);
    sizes.set(module, (sizes.get(module) ?? 0) + 1);
    files.set(resource, module.file);
  }
  return { modules, files };

  function hasOpenFile({ id }: Group): boolean {
    return modules.some((module) => module.group === id && isOpen(module));
  }
}
