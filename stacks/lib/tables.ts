/** Makes something of each row of a table, and gives the results under the rows' keys. */
export function mapRows<Key extends string, Row, Result>(
  table: Record<Key, NoInfer<Row>>,
  make: (row: Row, key: Key) => Result,
): Record<Key, Result> {
  return mapKeys(keysOf(table), (key) => make(table[key], key));
}

/** The same for a table that has only keys. */
export function mapKeys<Key extends string, Result>(keys: Key[], make: (key: Key) => Result): Record<Key, Result> {
  const results: Record<Key, Result> = Object.assign({});
  for (const key of keys) results[key] = make(key);
  return results;
}

/** Like Object.keys, but the compiler knows that each key is in the table. */
export function keysOf<Key extends string>(table: Record<Key, unknown>): Key[] {
  const keys: Key[] = [];
  for (const key in table) keys.push(key);
  return keys;
}

/** A key as names in AWS spell it: "task_execution" gives "task-execution". */
export function dashed(key: string): string {
  return key.replace(/_/g, "-");
}

export function idsOf(resources: Record<string, { id: string }>): string[] {
  return Object.values(resources).map(({ id }) => id);
}
