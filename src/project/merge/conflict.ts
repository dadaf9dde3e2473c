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
  /** The classes that are created in those places or around them. */
  readonly classes?: readonly string[];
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
    classes: clashes
      .flatMap(({ base, next, within }) => [
        ...within,
        ...[base, next].flatMap((side) => (side ? descendants(side) : [])),
      ])
      .flatMap(({ type, children }) => (type === "NewExpression" && children.callee?.name) || []),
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
  const scopes = inCode.map((conflict) => {
    const stack = stackOfPath(conflict.path);
    // In a loop or a shared construct, a place in the code stands for resources that only synthesis could name.
    return { conflict, stack, isExact: conflict.ids.every((id) => known.has(`${stack} ${id}`)) };
  });
  return (resource) =>
    scopes
      .filter(({ stack = resource.stack }) => stack === resource.stack)
      .filter(({ conflict, isExact }) => !isExact || idsOf(resource).some((id) => conflict.ids.includes(id)))
      .map(({ conflict }) => conflict);
}

/** What a resource is known by in the code: its class with either id that it may have, and the name of its text files. */
export function idsOf(resource: Placed): string[] {
  const { address, variable } = resource;
  return [...[address, variable].map((id) => `${schemaOf(resource).className} ${id}`), address];
}
