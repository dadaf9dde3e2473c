import type { Call, Handler } from "../../__tests__/rig/mend";
import { isTree } from "../../__tests__/rig/tree";
import { apiNames } from "../services/botocore";
import { Library } from "./library";
import { failure, lookUp, NO_RECORDING, type Answer } from "./lookup";
import type { Recorded } from "./placebo";
import { criteriaOf } from "./question";
import { fallbacks, leftToEmulator, standIns } from "./stand-ins";
import { toWire } from "./wire";

/** The operations that were called about one object. */
export interface Evidence {
  /** Those that a recording of the object answered. */
  readonly recorded: Set<string>;
  /** Those that were not recorded for it. */
  readonly lacking: Set<string>;
}

/** Serves recordings as one account. */
export class Replay {
  private readonly libraries = new Map<string, Library>();
  private evidence?: Evidence;

  constructor(private readonly recorded: readonly Recorded[]) {}

  readonly handler: Handler = (call) => {
    if (leftToEmulator.test(`${call.api} ${call.action}`)) return undefined;
    if (!apiNames.includes(call.api) || call.protocol === "cbor") return call.fail(NO_RECORDING);
    const library = this.libraries.get(call.api) ?? new Library(call.api, this.recorded);
    this.libraries.set(call.api, library);
    const { status, data } = this.answer(call, library);
    if (status < 300 || !isTree(data.Error)) return toWire(call, library.service, data);
    return call.fail(String(data.Error.Code), String(data.Error.Message ?? `${call.action} is not recorded`), status);
  };

  /** Collects the calls from now until the next watch. */
  watch(): Evidence {
    return (this.evidence = { recorded: new Set(), lacking: new Set() });
  }

  private answer(call: Call, library: Library): Answer {
    const standIn = standIns[`${call.api} ${call.action}`]?.(call, library);
    if (typeof standIn === "string") return failure(standIn, 404);
    if (standIn) return { status: 200, data: standIn };
    const answer = lookUp(library, call.action, criteriaOf(call, library.enums));
    this.evidence?.[answer.isLacking ? "lacking" : "recorded"].add(call.action);
    const fallback = answer.isLacking && fallbacks[`${call.api} ${call.action}`]?.(call);
    return fallback ? { status: 200, data: fallback } : answer;
  }
}
