import type { Tree } from "../rig/tree";
import type { Answer } from "./replies";
import { operationOf } from "./scan";

/** A field of an operation's replies. Its path is dotted, with no indexes. */
export interface Field {
  operation: string;
  path: string;
}

const isStructure = (value: unknown) => Object.prototype.toString.call(value) === "[object Object]";

/** A copy of a reply without the fields that `drops` picks. */
export function thinned(value: Tree, drops: (path: string) => boolean, at = ""): Tree {
  if (Array.isArray(value)) return value.map((item) => thinned(item, drops, at));
  if (!isStructure(value)) return value;
  const kept = Object.keys(value).flatMap((key) =>
    drops(`${at}.${key}`) ? [] : [[key, thinned(value[key], drops, `${at}.${key}`)]],
  );
  return Object.fromEntries(kept);
}

export function without({ operation, path }: Field, answer: Answer): Answer {
  return (call) => {
    const reply = answer(call);
    if (!("output" in reply) || operationOf(call) !== operation) return reply;
    return { output: thinned(reply.output, (other) => other === path) };
  };
}

/** Notes each field of the replies that a scan reads. The absence of any other cannot matter. */
export function watchFields(whole: Answer) {
  const read = new Map<string, Field>();
  const watched = (value: Tree, operation: string, at: string): Tree => {
    if (Array.isArray(value)) return value.map((item) => watched(item, operation, at));
    if (!isStructure(value)) return value;
    const copy = {};
    for (const key of Object.keys(value)) {
      const path = `${at}.${key}`;
      const inner = watched(value[key], operation, path);
      const get = () => {
        read.set(`${operation} ${path}`, { operation, path });
        return inner;
      };
      Object.defineProperty(copy, key, { enumerable: true, get });
    }
    return copy;
  };
  const answer: Answer = (call) => {
    const reply = whole(call);
    return "output" in reply ? { output: watched(reply.output, operationOf(call), "") } : reply;
  };
  return {
    answer,
    get fields() {
      return [...read.values()];
    },
  };
}
