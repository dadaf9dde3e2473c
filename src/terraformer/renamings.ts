import { groupBy } from "../model/collections";
import type { StateEntry } from "../terraform/state-file";

/** A resource in the code, with those of its top-level arguments that are plain text. */
export interface CodeBlock {
  readonly type: string;
  readonly address: string;
  readonly texts: readonly (readonly [argument: string, value: unknown])[];
}

/**
 * Finds what was renamed in the code and not in the state, from the state's address to the code's. A block counts only
 * if an argument of it is the object's id, because any other block may be one whose state is missing.
 */
export function renamings(entries: readonly StateEntry[], blocks: readonly CodeBlock[]): Map<string, string> {
  const inState = new Set(entries.map(({ type, name }) => `${type}.${name}`));
  const inCode = new Set(blocks.map(({ address }) => address));
  const undeclared = entries.filter(({ type, name }) => !inCode.has(`${type}.${name}`));
  const byId = groupBy(undeclared, ({ type, attributes }) => `${type} ${String(attributes.id)}`);
  const renamed = new Map<string, string>();
  for (const { type, address, texts } of blocks.filter((block) => !inState.has(block.address))) {
    const fitting = texts.flatMap(([argument, value]) =>
      (byId.get(`${type} ${String(value)}`) ?? []).filter(({ attributes }) => attributes[argument] === value),
    );
    const [entry, rival] = new Set(fitting);
    if (entry && !rival && !renamed.has(entry.address)) renamed.set(entry.address, address);
  }
  return renamed;
}
