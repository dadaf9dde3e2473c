import { tagMap } from "../kit";

/** Elastic Load Balancing keeps most settings as text under dotted keys. */
export type Attributes = Readonly<Partial<Record<string, string>>>;

/** They come in the same shape as tags. */
export const attributeMap: (pairs: readonly { Key?: string; Value?: string }[] | undefined) => Attributes = tagMap;
