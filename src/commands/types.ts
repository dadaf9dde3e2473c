import { generatorIndex } from "../../generators/index.generated";
import provenTypes from "../../generators/proven-types.json";
import { sortedBy } from "../model/collections";

export interface SupportedType {
  readonly type: string;
  readonly service: string;
  /** `full` needs only the SDK. For `provider-read` Terraform reads each object. */
  readonly support: "full" | "provider-read" | "not importable";
  /** Whether a test has shown a real plan clean for it, or has only run it on recorded or stubbed replies. */
  readonly provenBy?: "plan" | "replies";
}

const support = { full: "full", listing: "provider-read", unimportable: "not importable" } as const;

/** The types that a scan can find. */
export function supportedTypes(): SupportedType[] {
  const proven = new Set<string>(provenTypes);
  const types = generatorIndex.map(({ type, service, kind }): SupportedType => ({
    type,
    service,
    support: support[kind],
    provenBy: kind === "unimportable" ? undefined : proven.has(type) ? "plan" : "replies",
  }));
  return sortedBy(types, ({ service, type }) => `${service} ${type}`);
}
