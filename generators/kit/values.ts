/** Small conversions from the SDK's shapes to the provider's. Each passes `undefined` through. */

type Tag = { readonly Key?: string; readonly Value?: string } | { readonly key?: string; readonly value?: string };

/** A tag list, in either of the SDK's spellings, as a map. Reserved tags stay: ownership rules read them. */
export function tagMap(tags: readonly Tag[] | undefined): Record<string, string> {
  return Object.fromEntries(
    (tags ?? []).flatMap((tag) => {
      if ("Key" in tag && tag.Key !== undefined) return [[tag.Key, tag.Value ?? ""]];
      return "key" in tag && tag.key !== undefined ? [[tag.key, tag.value ?? ""]] : [];
    }),
  );
}

export function int(text: string | undefined): number | undefined {
  return text ? Number(text) : undefined;
}

export function bool(text: string | undefined): boolean | undefined {
  return text ? text.toLowerCase() === "true" : undefined;
}

/** Returns a field that a later call needs, or throws if it is missing. Only this object then fails. */
export function need<Value>(value: Value | undefined, field: string): Value {
  if (value === undefined) throw new Error(`AWS returned no ${field}`);
  return value;
}

/** Joins the parts of a composite id, or gives `undefined` if one is missing. */
export function joinId(separator: string, ...parts: (string | number | undefined)[]): string | undefined {
  return parts.includes(undefined) ? undefined : parts.join(separator);
}

/** A field's text for a reason or a note, with a stand-in if the field is missing. */
export function orUnknown(value: string | number | undefined): string {
  return String(value ?? "(unknown)");
}

export function arn(
  aws: { partition: string; region: string; account: string },
  service: string,
  resource: string,
): string {
  return `arn:${aws.partition}:${service}:${aws.region}:${aws.account}:${resource}`;
}

/** Leaves out a value that equals AWS's own default. */
export function unless<Value>(value: Value, stock: NoInfer<Value>): Value | undefined {
  return value === stock ? undefined : value;
}
