import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { apiAction } from "../../generators/tables/services";
import { neverRead } from "../../src/model/state";
import type { Answerer, Observed } from "../../tools/rig/proofs";
import type { Call } from "./mend";
import { isTree, type Value } from "./tree";

/** An imported resource, as its manifest holds it. */
interface Held {
  type: string;
  importId: string;
  exposes?: Record<string, string>;
  ignore?: Record<string, string>;
}

const textsIn = (value: Value): string[] =>
  isTree(value) || Array.isArray(value) ? Object.values(value).flatMap(textsIn) : [String(value)];

/** Who answered an account's reads: moto alone, moto through a mend, or a mend in its place. */
export class Answers {
  private readonly byAction = new Map<string, Set<Answerer>>();
  /** The ids and names in the requests that a mend acted on. They tie the provider's reads to their objects. */
  private readonly mended = new Set<string>();

  note({ api, action, params }: Pick<Call, "api" | "action" | "params">, answerer: Answerer): void {
    if (!/^(Describe|Get|List|Search|BatchGet|Head)/.test(action)) return;
    const key = apiAction(api, action);
    this.byAction.set(key, (this.byAction.get(key) ?? new Set<Answerer>()).add(answerer));
    if (answerer !== "emulator") for (const text of textsIn(params)) this.mended.add(text);
  }

  /** What a clean plan of these resources rested on. */
  observe(resources: readonly Held[]): Observed {
    const answerers = Object.fromEntries([...this.byAction].map(([action, all]) => [action, [...all]]));
    return {
      answerers,
      resources: resources.map(({ type, importId, exposes = {}, ignore = {} }) => ({
        type,
        isMended: [importId, ...Object.values(exposes)].some((id) => this.mended.has(id)),
        unread: Object.keys(ignore).filter((path) => ignore[path] === neverRead),
      })),
    };
  }
}

// Scripts load this file too, without jest's types. They note nothing.
declare const expect: { getState(): { testPath?: string } };

function note(file: string, line: string): void {
  const folder = process.env.REIMPORT_TEST_TEMP;
  if (folder) appendFileSync(join(folder, file), `${expect.getState().testPath}\t${line}\n`);
}

/** A type is proven once a test has planned it clean, and a test has read its values. */
export const notePlanned = (observed: Observed) => note("planned", JSON.stringify(observed));
export const noteInspected = (type: string) => note("inspected", type);
