import { groupBy } from "../../model/collections";
import { repeatedBy } from "./loops";
import { declaredBy } from "./names";
import { childrenOf, constructKey, constructOf, creationKeyOf, descendants, type Syntax } from "./syntax";

/** The keys by which an item is recognised in another version of its list, the surest first. */
type Keys = (item: Syntax) => (string | undefined)[];

/** What the item is, by its name. Two items with different identities are different things. */
export function identityOf(item: Syntax): string | undefined {
  const { type, name, children } = item;
  if (children.declaration) return identityOf(children.declaration);
  if (type === "ReturnStatement") return type;
  if (/Property|Method|Specifier/.test(type)) return `member ${name ?? children.local?.name}`;
  const { value } = children;
  if (type !== "Statement" || !value) return children.id && `${type} ${children.id.name}`;
  if (value.type !== "CallExpression" || children.binding?.type === "Identifier")
    return constructKey(value) ?? (children.binding && `const ${children.binding.meaning}`);
  // Such as `addOverride("path", ...)` or `onceAdopted(database, ...)`.
  const [first] = value.lists.arguments ?? [];
  return `call ${value.children.callee?.meaning} ${first?.name ?? ""}`;
}

const generatedKeys: Keys = (item) => {
  const [first] = item.lists.properties ?? item.lists.elements ?? [];
  const isImport = item.type === "ImportDeclaration";
  const created =
    item.type === "Statement" ? descendants(item).find(({ type }) => type === "NewExpression") : undefined;
  return [
    // A loop is known by what it creates, since it changes its form and its name when others come to refer to it.
    creationKeyOf(repeatedBy(item)),
    identityOf(item),
    item.meaning,
    isImport ? `from ${item.children.source?.name}` : first && `starts ${first.meaning}`,
    isImport ? `import ${declaredBy(item).join()}` : undefined,
    created && `creates ${created.children.callee?.meaning} ${created.lists.arguments?.[1]?.meaning}`,
  ];
};

/** The user may also give a resource another id or class, or a call's result a name. */
const editedKeys: Keys = (item) => {
  const { value, binding } = item.children;
  const construct = constructOf(value);
  const config = construct && value?.lists.arguments?.[2];
  const naming = config?.lists.properties?.find(({ name = "" }) =>
    /^(name|bucket|\w*identifier|functionName)$/i.test(name),
  );
  return [
    ...generatedKeys(item),
    binding && `const ${binding.meaning}`,
    item.type === "Statement" && value?.type === "CallExpression" ? value.children.callee?.meaning : undefined,
    naming && `${construct?.className} ${naming.meaning}`,
    config && construct && `${construct.id} ${config.meaning}`,
  ];
};

/** Pairs the items that share a key which no other item has, or that are equal. */
export function pairByKeys(
  from: readonly Syntax[],
  to: readonly Syntax[],
  keysOf = generatedKeys,
): Map<Syntax, Syntax> {
  const keys = new Map([...from, ...to].map((item) => [item, keysOf(item)]));
  const pairs = new Map<Syntax, Syntax>();
  for (let rank = 0; rank < ([...keys.values()][0]?.length ?? 0) && pairs.size < from.length; rank++) {
    const taken = new Set(pairs.values());
    const keyOf = (item: Syntax): string | undefined => keys.get(item)?.[rank];
    const free = groupBy(
      to.filter((item) => !taken.has(item)),
      keyOf,
    );
    for (const [key, items] of groupBy(
      from.filter((item) => !pairs.has(item)),
      keyOf,
    )) {
      const others = (key !== undefined && free.get(key)) || [];
      if (key !== items[0]?.meaning && items.length + others.length !== 2) continue;
      items.forEach((item, n) => others[n] && pairs.set(item, others[n]));
    }
  }
  return pairs;
}

/** Finds each item of the base in a later version of its list. An item that is not in the result was removed. */
export function pairItems(base: readonly Syntax[], later: readonly Syntax[], isEdited: boolean): Map<Syntax, Syntax> {
  const pairs = pairByKeys(base, later, isEdited ? editedKeys : generatedKeys);
  const taken = new Set(pairs.values());
  const replacements = gaps(later, (item) => (taken.has(item) ? item : undefined));
  // What stands in the very place of an item, and resembles it, is that item changed.
  for (const [after, items] of gaps(base, (item) => pairs.get(item))) {
    const others = replacements.get(after);
    if (others?.length !== items.length) continue;
    items.forEach((item, n) => others[n] && resembles(item, others[n], isEdited) && pairs.set(item, others[n]));
  }
  return pairs;
}

/** The runs of items that have no partner, by the partner of the item before them. */
function gaps(
  items: readonly Syntax[],
  partnerOf: (item: Syntax) => Syntax | undefined,
): Map<Syntax | undefined, Syntax[]> {
  const runs = new Map<Syntax | undefined, Syntax[]>();
  let after: Syntax | undefined;
  for (const item of items) {
    const partner = partnerOf(item);
    if (partner) after = partner;
    else if (runs.has(after)) runs.get(after)?.push(item);
    else runs.set(after, [item]);
  }
  return runs;
}

function resembles(item: Syntax, other: Syntax, isEdited: boolean): boolean {
  if (identityOf(item) !== undefined) {
    const isRenamable = isEdited && !constructKey(item.children.value) && /Statement|Declaration/.test(item.type);
    return isRenamable && item.type === other.type && !constructKey(other.children.value) && isMostlyIn(item, other);
  }
  // An import of other names from another module is a new one, wherever the user put it.
  if (isEdited && item.type === "ImportDeclaration") return false;
  if (!item.lists.properties && !item.lists.elements) return true;
  const parts = new Set(childrenOf(other).map(({ meaning }) => meaning));
  const own = childrenOf(item);
  return item.type !== other.type || own.filter(({ meaning }) => parts.has(meaning)).length * 2 >= own.length;
}

function isMostlyIn(item: Syntax, other: Syntax): boolean {
  const labels = (node: Syntax): string[] => descendants(node).map(({ type, label }) => type + label);
  const [own, others] = [labels(item), new Set(labels(other))];
  return own.filter((label) => others.has(label)).length * 2 > own.length;
}
