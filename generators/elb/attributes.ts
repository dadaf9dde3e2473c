import { tagMap } from "../kit";

/** Elastic Load Balancing keeps most settings as text under dotted keys. */
export type Attributes = Readonly<Partial<Record<string, string>>>;

/** They come in the same shape as tags. */
export const attributeMap: (pairs: readonly { Key?: string; Value?: string }[] | undefined) => Attributes = tagMap;

/** A value, unless it is the one that AWS fills in. */
export function chosen<Value>(value: Value | undefined, stock: NoInfer<Value>): Value | undefined {
  return value === stock ? undefined : value;
}
