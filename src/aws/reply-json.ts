/** For `JSON.stringify`. JSON has no dates or bytes, and the SDK's replies hold both. */
export function encode(this: Record<string, unknown>, key: string, value: unknown): unknown {
  const original = this[key];
  if (original instanceof Date) return { "@@date": value };
  if (original instanceof Uint8Array) return { "@@bytes": Buffer.from(original).toString("base64") };
  return key === "$metadata" ? undefined : value;
}

export function decodeInPlace(holder: object): void {
  for (const key of Object.keys(holder)) {
    const value: unknown = Reflect.get(holder, key);
    if (typeof value !== "object" || value === null) continue;
    if ("@@date" in value) Reflect.set(holder, key, new Date(String(value["@@date"])));
    else if ("@@bytes" in value) Reflect.set(holder, key, Buffer.from(String(value["@@bytes"]), "base64"));
    else decodeInPlace(value);
  }
}
