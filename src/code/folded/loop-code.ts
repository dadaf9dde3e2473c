import { isDeepStrictEqual } from "node:util";
import { builtIn, call, expression, generic, imported, lambda, method, variable } from "../../model/expression";
import { bind, group, run, type Statement } from "../../model/statement";
import { block, is, map, type Value } from "../../model/value";
import { camelCase, pascalCase, slug } from "../../model/words";
import { valuesOf, type Creation, type Loop } from "../../shape/fold/body";
import { hasOneValue } from "../../shape/fold/loops";
import { kindOf } from "../../shape/fold/parameter-names";
import { itself, refer, referencesIn } from "../../shape/fold/references";
import { plural } from "../../shape/fold/words";
import { creationCode, membersFor, type PartCode, type Place } from "./part-code";

const helper = (name: string): Value => imported("/lib/tables", name);

/** A loop is a plain `for` unless others refer to its rows, or it picks rows of another by key, which needs a type. */
export function loopCode(loop: Loop, place: Place): PartCode {
  const targets = referencesIn(valuesOf(loop.template)).map(({ target }) => target);
  const indexed = targets.flatMap((target) => {
    const other = place.scope.body.partOf(target);
    return other?.kind === "loop" && other.key === target ? other : [];
  });
  if (loop.columns.length === 0) return overKeys(loop, place, indexed);
  return overTable(loop, place, { usesKey: targets.includes(loop.rowKey.key), needsTypedKey: indexed.length > 0 });
}

/** What is done for each row: as the statement of a `for`, and as the result of a lambda. */
function rowCode(
  template: Creation,
  place: Place,
  locals: ReadonlyMap<string, string>,
): { statement: Statement; result: Value } {
  const { scope, from, uses } = place;
  const created = creationCode(template, place, (target) => locals.get(target));
  if (template.following.length === 0) return { statement: run(created), result: created };
  const wanted = [camelCase(slug(kindOf(template))), `row${kindOf(template)}`];
  const name = scope.variables.borrow(...wanted.filter((one) => ![...locals.values()].includes(one)));
  const withItself = (target: string): string | undefined => (target === itself.target ? name : locals.get(target));
  const following = template.following.map((one) => scope.resolve(one, from, uses, withItself));
  return {
    statement: group(bind(name, created), ...following.map(run)),
    result: expression("steps", [created, ...following], name),
  };
}

function overKeys(loop: Loop, place: Place, indexed: readonly Loop[]): PartCode {
  const { scope, from, uses } = place;
  const { template, rowKey, rowKeys } = loop;
  const { statement, result } = rowCode(template, place, new Map([[rowKey.key, rowKey.name]]));
  const leader = indexed.find((other) => isDeepStrictEqual(other.rowKeys, rowKeys));
  const keys = leader ? call(helper("keysOf"), scope.resolve(refer(leader.key), from, uses)) : [...rowKeys];
  return () => {
    const isUsed = scope.used.has(loop);
    if (!isUsed && (leader || indexed.length === 0))
      return [{ kind: "for", binding: rowKey.name, list: keys, body: [statement] }];
    const made = call(helper("mapKeys"), keys, lambda([rowKey.name], result));
    return [bind(isUsed ? scope.variableOf(loop) : undefined, made)];
  };
}

function overTable(loop: Loop, place: Place, key: { usesKey: boolean; needsTypedKey: boolean }): PartCode {
  const { scope, from, uses } = place;
  const { template, rowKey, rowKeys, columns } = loop;
  const name = scope.variableOf(loop);
  const singular = pascalCase(name).replace(new RegExp(`${kindOf(template).slice(0, -1)}\\w{0,3}$`), kindOf(template));
  const only = hasOneValue(columns) ? columns[0] : undefined;
  const row = only ? scope.variables.borrow(only.name, `row${pascalCase(only.name)}`) : "row";
  const locals = new Map([
    [rowKey.key, rowKey.name],
    ...columns.map(({ key, name }) => [key, only ? row : `${row}.${name}`] as const),
  ]);
  const { statement, result } = rowCode(template, place, locals);

  const rows = rowKeys.map((key, n): [string, Value] => {
    const cells = columns.flatMap(({ name, values }): [string, Value][] =>
      values[n] === undefined ? [] : [[name, scope.resolve(values[n], from, uses)]],
    );
    return [key, only ? (cells[0]?.[1] ?? null) : block(Object.fromEntries(cells))];
  });
  const table = only && rows.length <= 3 ? map(rows) : expression("table", [map(rows)]);
  const [valueType = null] = only?.type.oneOf ?? [];
  const rowType = only
    ? only.type.isList
      ? expression("list", [valueType])
      : valueType
    : rowInterface(loop, singular, place);
  const tableType = generic(builtIn("Record"), builtIn("string"), rowType);

  return () => {
    const isUsed = scope.used.has(loop);
    const rowsName = `${singular.charAt(0).toLowerCase()}${singular.slice(1)}${only ? plural(pascalCase(only.name)) : "Rows"}`;
    if (!isUsed && !key.needsTypedKey) {
      const list = method(builtIn("Object"), key.usesKey ? "entries" : "values", variable(name));
      return [
        { kind: "const", binding: name, type: { oneOf: [tableType] }, value: table },
        { kind: "for", binding: key.usesKey ? `[${rowKey.name}, ${row}]` : row, list, body: [statement] },
      ];
    }
    const tableName = scope.variables.claim(rowsName);
    const parameters = [expression("typed", [variable(row), rowType]), ...(key.usesKey ? [variable(rowKey.name)] : [])];
    const made = call(helper("mapRows"), variable(tableName), expression("lambda", [...parameters, result]));
    // A number or a text needs no check of its own, since the loop's parameter has the type.
    const isChecked = !is(rowType, "imported") || !only;
    return [
      bind(tableName, isChecked ? expression("satisfies", [table, tableType]) : table),
      bind(isUsed ? name : undefined, made),
    ];
  };
}

/** Declares the type of a table's rows, unless the file has one with the same members for the same class. */
function rowInterface({ columns, template }: Loop, singular: string, { scope, heading }: Place): Value {
  const members = membersFor(columns);
  const kind = `${kindOf(template)}Row`;
  const isSame = (one: Statement): boolean =>
    one.kind === "interface" && one.name === kind && isDeepStrictEqual(one.members, members);
  if (heading.some(isSame)) return builtIn(kind);
  const name = scope.types.claim(kind, `${singular}Row`);
  heading.push({ kind: "interface", name, members });
  return builtIn(name);
}
