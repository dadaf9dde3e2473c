import type { Generator } from "./generator";

/** What is known of a generator without loading it or its SDK client. */
export interface IndexEntry {
  readonly type: string;
  readonly service: string;
  /** `full` maps every argument itself; for a `listing` the provider reads each object. */
  readonly kind: "full" | "listing" | "unimportable";
  /** It was made by `defineListed`, and calls AWS through a service model. */
  readonly isRow?: true;
  load(): Promise<Generator>;
}
