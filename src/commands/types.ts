import { generatorIndex } from "../../generators/index.generated";
import provenListed from "../../generators/tables/proven-listed.json";
import provenRecorded from "../../generators/tables/proven-recorded.json";
import provenTypes from "../../generators/tables/proven-types.json";
import { sortedBy } from "../model/collections";

export interface SupportedType {
  readonly type: string;
  readonly service: string;
  /** `full` needs only the SDK. For `provider-read` Terraform reads each object. */
  readonly support: "full" | "provider-read" | "not importable";
  /**
   * `plan`: a real plan was clean on the emulator. `stand-in`: it was clean where test code stands in for the service.
   * `recording`: it was clean only on replies recorded from real accounts. `model`: its calls were only checked against
   * AWS's service model. `replies`: it only ran on stubbed replies.
   */
  readonly provenBy?: "plan" | "stand-in" | "recording" | "model" | "replies";
}

/** What a clean plan of a type ran on, and the arguments that it ignored because the provider read no value. */
type Proofs = Readonly<Record<string, { readonly on: string; readonly unread?: readonly string[] }>>;

/** `npm run prove-listed` also sees who made each object, so its word on a type stands. */
export const emulatorProofs: Proofs = { ...provenTypes, ...provenListed };

/** For each type, how many of its recorded objects planned clean. */
export const recordedProofs: Readonly<Record<string, number>> = provenRecorded;

const support = { full: "full", listing: "provider-read", unimportable: "not importable" } as const;

function proofOf(type: string, isRow: boolean | undefined): SupportedType["provenBy"] {
  const { on } = emulatorProofs[type] ?? {};
  if (on) return on === "stand-in" ? on : "plan";
  return type in recordedProofs ? "recording" : isRow ? "model" : "replies";
}

/** The types that a scan can find. */
export function supportedTypes(): SupportedType[] {
  const types = generatorIndex.map(({ type, service, kind, isRow }): SupportedType => ({
    type,
    service,
    support: support[kind],
    provenBy: kind === "unimportable" ? undefined : proofOf(type, isRow),
  }));
  return sortedBy(types, ({ service, type }) => `${service} ${type}`);
}
