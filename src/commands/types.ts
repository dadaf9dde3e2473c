import { generatorIndex } from "../../generators/index.generated";
import provenListed from "../../generators/tables/proven-listed.json";
import provenTypes from "../../generators/tables/proven-types.json";
import { sortedBy } from "../model/collections";

export interface SupportedType {
  readonly type: string;
  readonly service: string;
  /** `full` needs only the SDK. For `provider-read` Terraform reads each object. */
  readonly support: "full" | "provider-read" | "not importable";
  /**
   * `plan`: a real plan was clean on the emulator. `stand-in`: it was clean where test code stands in for the service.
   * `model`: its calls were only checked against AWS's service model. `replies`: it only ran on recorded or stubbed replies.
   */
  readonly provenBy?: "plan" | "stand-in" | "model" | "replies";
}

const support = { full: "full", listing: "provider-read", unimportable: "not importable" } as const;

/** The types that a scan can find. */
export function supportedTypes(): SupportedType[] {
  const proofs = new Map<string, SupportedType["provenBy"]>([
    ...provenTypes.map((type) => [type, "plan"] as const),
    ...Object.entries(provenListed).map(([type, on]) => [type, on === "emulator" ? "plan" : "stand-in"] as const),
  ]);
  const types = generatorIndex.map(({ type, service, kind, isRow }): SupportedType => ({
    type,
    service,
    support: support[kind],
    provenBy: kind === "unimportable" ? undefined : (proofs.get(type) ?? (isRow ? "model" : "replies")),
  }));
  return sortedBy(types, ({ service, type }) => `${service} ${type}`);
}
