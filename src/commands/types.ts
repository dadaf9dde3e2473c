import { generatorIndex } from "../../generators/index.generated";
import { sortedBy } from "../model/order";

export interface SupportedType {
  readonly type: string;
  readonly service: string;
  /** `full` needs only the SDK. For `provider-read` Terraform reads each object. */
  readonly support: "full" | "provider-read" | "not importable";
}

const support = { full: "full", listing: "provider-read", unimportable: "not importable" } as const;

/** The types that a scan can find. */
export function supportedTypes(): SupportedType[] {
  const types = generatorIndex.map(({ type, service, kind }) => ({ type, service, support: support[kind] }));
  return sortedBy(types, ({ service, type }) => `${service} ${type}`);
}
