/** The helpers that loops and twins are written with, by their module's path. */
export const foldingFiles: Readonly<Record<string, string>> = {
  "/lib/tables": `/** Makes something of each row of a table, and gives the results under the rows' keys. */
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
`,

  "/lib/networks": `/** Terraform's cidrsubnet for IPv4, worked out here: cidrSubnet("10.1.0.0/16", 8, 2) is "10.1.2.0/24". */
export function cidrSubnet(range: string, newBits: number, rangeNumber: number): string {
  const [address = "", length] = range.split("/");
  const bits = Number(length) + newBits;
  if (!/^(\\d+\\.){3}\\d+$/.test(address) || !(bits <= 32) || rangeNumber >= 2 ** newBits) {
    throw new Error(\`\${range} is no IPv4 range with room for range \${rangeNumber} of \${newBits} more bits.\`);
  }
  const start = address.split(".").reduce((sum, octet) => sum * 256 + Number(octet), 0);
  const first = start + rangeNumber * 2 ** (32 - bits);
  return \`\${[24, 16, 8, 0].map((shift) => (first >>> shift) & 255).join(".")}/\${bits}\`;
}
`,
};
