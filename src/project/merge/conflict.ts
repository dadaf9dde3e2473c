import { stackOfPath, type Placed } from "../../model/project";
import { schemaOf } from "../../model/schema";
import type { Clash } from "./merge-syntax";
import { constructOf, descendants } from "./syntax";

/** The changes that one file lacks, because the user changed the same places. */
export interface Conflict {
  /** The generated file. */
  readonly path: string;
  /** The file that the diff is of, which is another if the user moved the code. */
  readonly location: string;
  /** What the file would be if it took the changes. Absent if it would be deleted. */
  readonly wanted?: string;
  /** The constructs concerned, as `idsOf` gives them. `undefined` stands for a place that is in none. */
  readonly ids: readonly (string | undefined)[];
  /** The classes that are created in those places or around them. `undefined` stands for a place with none. */
  readonly classes?: readonly (string | undefined)[];
  /** It concerns only the arguments of resources. */
  readonly isOfArguments?: boolean;
  /** Leaving it out cannot change which resources the code declares, so the rest can be written unchecked. */
  readonly isConfined: boolean;
}

export function describeClashes(
  path: string,
  clashes: readonly Clash[],
): Pick<Conflict, "ids" | "classes" | "isOfArguments" | "isConfined"> {
  const constructs = clashes.map(({ base, next, within }) => {
    const own = base ?? next;
    return constructOf(own) ?? constructOf(own?.children.value) ?? within.map(constructOf).findLast(Boolean);
  });
  const isConfined = ({ base, next, within }: Clash): boolean => {
    const sides = [base, next].flatMap((side) => (side ? descendants(side) : []));
    const creates = sides.some(({ type }) => type === "NewExpression");
    if (creates) return Boolean(base && next && constructOf(base.children.value ?? base));
    const isValue = base && next && sides.every(({ type }) => /Literal$|^ObjectProperty$/.test(type));
    const isSetting = within.some(({ children }) => children.callee?.name === "addOverride");
    return Boolean(isValue) || isSetting || within.some(({ type }) => type === "NewExpression");
  };
  const isOfSettings = ({ base, next, within }: Clash, n: number): boolean =>
    [base, next, ...within].some(
      (node) => node?.name === "lifecycle" || /Backend$|^addOverride$/.test(node?.children.callee?.name ?? ""),
    ) || constructs[n]?.className === "AwsProvider";
  return {
    ids: constructs.map((construct) => construct && `${construct.className} ${construct.id}`),
    classes: clashes.flatMap(({ base, next, within }) => {
      const nodes = [...within, ...[base, next].flatMap((side) => (side ? descendants(side) : []))];
      const created = nodes.filter(({ type }) => type === "NewExpression");
      return created.length > 0 ? created.map(({ children }) => children.callee?.name) : undefined;
    }),
    isOfArguments: path.endsWith(".ts") && !clashes.some(isOfSettings),
    isConfined: !path.endsWith(".ts") || clashes.every(isConfined),
  };
}

/** Gives a function that tells which of these conflicts may be about a resource. */
export function conflictFinder(
  conflicts: readonly Conflict[],
  resources: readonly Placed[],
): (resource: Placed) => Conflict[] {
  const inCode = conflicts.filter(({ path }) => path.endsWith(".ts") || path.startsWith("files/"));
  const known = new Set(
    inCode.length > 0 ? resources.flatMap((one) => idsOf(one).map((id) => `${one.stack} ${id}`)) : [],
  );
  const classOf = (resource: Placed): string | undefined => schemaOf(resource).className;
  const knownClasses = new Set(inCode.length > 0 ? resources.map(classOf) : []);
  // In a loop or a shared construct, a place in the code stands for resources that only synthesis could name.
  const tests = inCode.map((conflict) => {
    const { path, ids, classes } = conflict;
    const stack = stackOfPath(path);
    const isByIds = ids.every((id) => known.has(`${stack} ${id}`));
    const isByClass = classes?.every((name) => knownClasses.has(name));
    const concerns = (resource: Placed): boolean => {
      if (stack !== undefined && stack !== resource.stack) return false;
      return isByIds
        ? idsOf(resource).some((id) => ids.includes(id))
        : !isByClass || classes?.includes(classOf(resource)) === true;
    };
    return { conflict, concerns };
  });
  return (resource) => tests.flatMap(({ conflict, concerns }) => (concerns(resource) ? conflict : []));
}

/** What a resource is known by in the code: its class with either id that it may have, and the name of its text files. */
export function idsOf(resource: Placed): string[] {
  const { address, variable } = resource;
  return [...[address, variable].map((id) => `${schemaOf(resource).className} ${id}`), address];
}
