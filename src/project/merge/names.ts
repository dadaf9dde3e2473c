import { childrenOf, descendants, type Source, type Syntax } from "./syntax";

/** The names that a statement, a parameter or a pattern declares. */
export function declaredBy(node: Syntax | undefined): string[] {
  if (!node || node.type === "MemberExpression") return [];
  if (node.type === "Identifier") return [node.name ?? ""];
  const { binding, id, local, declaration, left, argument, parameter, value } = node.children;
  const { specifiers = [], properties = [], elements = [], declarations = [] } = node.lists;
  const own = node.type === "Statement" ? binding : (id ?? local ?? declaration ?? left ?? parameter ?? value);
  const rest = node.type === "RestElement" ? [argument] : [];
  return [own, ...rest, ...specifiers, ...properties, ...elements, ...declarations].flatMap(declaredBy);
}

/** How often each name occurs. */
export function nameCounts(node: Syntax): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { type, name = "" } of descendants(node))
    if (type === "Identifier") counts.set(name, (counts.get(name) ?? 0) + 1);
  return counts;
}

/**
 * The names that a file uses before declaring them, or never declares. Globals are among them, so the result means
 * something only when compared with that of a version that is known to work.
 */
export function undeclaredNames({ root }: Source): Set<string> {
  const found = new Set<string>();
  const visit = (node: Syntax, outer: readonly Set<string>[]): void => {
    const { name = "", lists, children } = node;
    if (node.type === "Identifier" && !outer.some((scope) => scope.has(name))) found.add(name);
    if (!lists.body && !lists.params) return childrenOf(node).forEach((child) => visit(child, outer));

    const hoisted = (lists.body ?? []).filter(({ type }) => type !== "Statement");
    const scope = new Set([...(lists.params ?? []), ...hoisted, children.id].flatMap(declaredBy));
    for (const child of childrenOf(node)) {
      for (const declared of child.type === "Statement" ? declaredBy(child) : []) scope.add(declared);
      visit(child, [...outer, scope]);
    }
  };
  visit(root, []);
  return found;
}

/** The names that a file exports, or `undefined` if it passes on all of another's. */
export function exportedNames({ root }: Source): string[] | undefined {
  const statements = root.lists.body ?? [];
  if (statements.some(({ type }) => type === "ExportAllDeclaration")) return undefined;
  return statements.flatMap(({ type, children, lists }) => {
    if (type === "ExportDefaultDeclaration") return "default";
    if (type !== "ExportNamedDeclaration") return [];
    return [
      ...declaredBy(children.declaration),
      ...(lists.specifiers ?? []).map((one) => one.children.exported?.name ?? ""),
    ];
  });
}

/** The variables that are declared and never read, which the project's compiler settings refuse. */
function unusedNames({ root }: Source): string[] {
  const counts = nameCounts(root);
  const exported = new Set(root.lists.body?.flatMap(({ children }) => declaredBy(children.declaration)));
  return descendants(root)
    .flatMap((node) => (node.type === "Statement" || node.type === "ObjectPattern" ? declaredBy(node) : []))
    .filter((name) => counts.get(name) === 1 && !exported.has(name));
}

/** The variables that a merge has left unused, though they were not so in any of the `sound` versions. */
export function newlyUnused(merged: Source | undefined, sound: readonly Source[]): string[] {
  const usual = new Set(sound.flatMap(unusedNames));
  return merged ? unusedNames(merged).filter((name) => !usual.has(name)) : [];
}
