import { dependenciesFirst, groupBy } from "../../model/collections";
import { expression, property } from "../../model/expression";
import { is, type Value } from "../../model/value";
import { camelCase, slug } from "../../model/words";
import { inOrderOfUse, type Body, type Creation, type Loop, type Parameter } from "./body";
import { overlay, type Difference } from "./overlay";
import { kindOf, nameColumns } from "./parameter-names";
import { Parameters } from "./parameters";
import { joinText, refer, referencesIn, stackRegion } from "./references";
import { textType } from "./site";
import { linesOf, widthOf } from "./size";
import { topicsOf } from "./topics";
import { isWords, plural, splitWords } from "./words";

const zoneKey = "zone";
const minSiblings = 3;
const maxColumns = 6;
const maxCellLines = 3;
const maxRows = 250;
/** The lines of braces and the blank ones that a table with its loop costs, and that the type of its rows costs. */
const tableOverhead = 3;
const rowTypeOverhead = 2;
const statementWidth = 90;
const rowWidth = 112;

/** Folds each three or more siblings into a table and a loop, where that is shorter. */
export function foldLoops(body: Body): void {
  const inOrder = dependenciesFirst(body.parts, (part) => body.needs(part));
  const position = new Map(body.parts.map((part, n) => [part, n]));
  const plain = inOrder.filter((part): part is Creation => part.kind === "creation" && isWords(part.words));
  const severalVpcs = new Set(plain.flatMap(({ vpc }) => vpc ?? [])).size > 1;
  // Roles that serve different things stay with what they serve.
  const topics = topicsOf(body);
  const kindOfSibling = (one: Creation): string =>
    [one.type, topics.get(one), severalVpcs && one.vpc, one.following.length].join();
  for (const ofType of groupBy(plain, kindOfSibling).values()) {
    if (ofType.length < minSiblings) continue;
    ofType.sort((a, b) => (position.get(a) ?? 0) - (position.get(b) ?? 0));
    const left = (): Creation[] => ofType.filter((one) => body.partOf(one.key) === one);
    for (const sameness of groupings) {
      for (const siblings of groupBy(left(), sameness).values()) {
        for (let start = 0; start < siblings.length; start += maxRows)
          foldLoop(body, siblings.slice(start, start + maxRows));
      }
    }
  }
}

/** The ways to find siblings, best first: by all words but one, counted from the end; by type; by their arguments. */
const groupings: readonly ((creation: Creation) => string)[] = [
  ...[1, 2, 3, 4].map((fromEnd) => ({ words, key }: Creation): string => {
    const all = words.split("_");
    return all.length > fromEnd ? all.map((word, n) => (n === all.length - fromEnd ? "*" : word)).join("_") : key;
  }),
  () => "",
  ({ config }) => Object.keys(config.fields).join(),
];

function foldLoop(body: Body, candidates: readonly Creation[]): void {
  if (candidates.length < minSiblings) return;
  // A row cannot refer to another, as a queue does to its dead-letter queue.
  const reaches = body.reaches(new Set(candidates));
  const rows = candidates.filter((one) => !body.needs(one).some(reaches));
  const later = candidates.filter((one) => body.needs(one).some(reaches));
  const loop = rows.length >= minSiblings ? loopOver(body, rows) : undefined;
  if (!loop) return;
  body.fold(loop, new Map(rows.map(({ key }, n) => [key, loop.rowKeys[n] ?? ""])));
  foldLoop(body, later);
}

function loopOver(body: Body, rows: readonly Creation[]): Loop | undefined {
  const [first] = rows;
  const common = overlay(rows, { parameters: body.parameters });
  const { stem, distinct: rowKeys } = splitWords(rows.map(({ words }) => words));
  if (!first || !common || new Set(rowKeys).size < rows.length) return undefined;

  const key = `loop of ${first.key}`;
  const rowKey: Parameter = { key: `${key} key`, name: "key", type: textType, isOptional: false, values: rowKeys };
  const looked = new Map(common.differences.map((one) => [one, sameRowOf(body, one, rowKey)]));
  const parameters = new Parameters(
    common.differences.filter((one) => !looked.get(one)),
    rowKey,
    body.parameters,
  );
  // A table is for values. With whole blocks or documents in it, the rows are not alike enough.
  const isBulky = parameters.made.some(({ values }) => values.some((value) => linesOf(value) > maxCellLines));
  if (parameters.made.length > maxColumns || isBulky) return undefined;
  const template = common.fill((one) => looked.get(one) ?? parameters.valueFor(one));
  const columns = inOrderOfUse(nameColumns(parameters.made), [template]);
  if (foldedLines(template, columns, rowKeys) > rows.reduce((sum, row) => sum + statementLines(row), 0))
    return undefined;
  const { topic, vpc } = first;
  const named = { ...rowKey, name: keyName(body, template, rowKey) };
  return {
    kind: "loop",
    key,
    variable: pluralName(stem, first),
    topic,
    vpc,
    template,
    rowKey: named,
    rowKeys,
    columns,
  };
}

/** Where each row refers to the row with its own key in another loop, as `subnets[key].id`. */
function sameRowOf(body: Body, { values }: Difference, rowKey: Parameter): Value | undefined {
  const references = values.map((value) =>
    is(value, "concatenation") && value.parts.length === 1 ? value.parts[0] : value,
  );
  const [first] = references;
  if (!is(first, "reference")) return undefined;
  const loop = body.holderOf(first.target)?.part;
  const isSameRow = (value: Value | undefined, n: number): boolean => {
    const holder = is(value, "reference") && value.attribute === first.attribute && body.holderOf(value.target);
    return Boolean(holder && holder.part === loop && holder.inner === rowKey.values[n]);
  };
  if (loop?.kind !== "loop" || !references.every(isSameRow)) return undefined;
  const row = expression("index", [refer(loop.key), refer(rowKey.key)]);
  const value = first.attribute ? property(row, first.attribute) : row;
  return first === values[0] ? value : joinText([value]);
}

/** A key that follows the region in a text, or that picks a row of a loop by zone, is a zone. */
function keyName(body: Body, template: Creation, rowKey: Parameter): string {
  const targets = referencesIn(template.config).map(({ target }) => target);
  const before = targets.filter((_, n) => targets[n + 1] === rowKey.key);
  const isByZone = (target: string): boolean => {
    const loop = body.partOf(target);
    return loop?.kind === "loop" ? loop.rowKey.name === zoneKey : target === stackRegion.target;
  };
  return before.some(isByZone) && rowKey.values.every((key) => /^[a-z]$/.test(String(key))) ? zoneKey : rowKey.name;
}

/** A statement of several lines has a blank one after it. */
function statementLines({ config, className, words, following }: Creation): number {
  const fitsOnLine = className.name.length + words.length + widthOf(config) <= statementWidth;
  const lines = linesOf(config, fitsOnLine ? 2 : 0) + following.length;
  return lines > 1 ? lines + 1 : 1;
}

/** A table of one column has a value for each key, and needs no type for its rows. */
export function hasOneValue(columns: readonly Parameter[]): boolean {
  return columns.length === 1 && !columns[0]?.isOptional && columns[0]?.type.oneOf.length === 1;
}

function foldedLines(template: Creation, columns: readonly Parameter[], rowKeys: readonly string[]): number {
  if (columns.length === 0) return statementLines(template) + 2;
  const overhead = hasOneValue(columns) ? tableOverhead : tableOverhead + rowTypeOverhead + columns.length;
  const rows = rowKeys.map((key, n) => {
    const cells = columns.filter(({ values }) => values[n] !== undefined);
    const width = cells.reduce((sum, { name, values }) => sum + name.length + widthOf(values[n]) + 4, key.length + 6);
    const lines = cells.reduce((sum, { values }) => sum + linesOf(values[n]), 0);
    return width <= rowWidth && lines === cells.length ? 1 : lines + 2;
  });
  return rows.reduce((sum, lines) => sum + lines, statementLines(template) + overhead);
}

/** `private` and a subnet give `privateSubnets`. */
function pluralName(stem: readonly string[], creation: Creation): string {
  const kind = slug(kindOf(creation)).split("_");
  const words = [...stem.filter((word) => !kind.includes(word)), ...kind].join(" ");
  return camelCase(plural(/^[a-z]/.test(words) ? words : `all ${words}`));
}
