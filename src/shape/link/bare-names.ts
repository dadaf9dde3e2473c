import type { NameFact } from "../../../generators/kit/references";
import type { Typed } from "../../model/schema";
import type { Position } from "../../model/walk";
import { snakeWords } from "../secrets/names";
import { carrierAt, pairName } from "../secrets/place";

/** A text in which a name may stand, cut around that name. */
export interface Surroundings {
  readonly source: Typed;
  readonly at: Position;
  readonly before: string;
  readonly after: string;
}

/** `--queue `, `QUEUE=` or `"queue": "`, whose quotes may be escaped. */
const keyInText = /(?:--([\w.-]+) |(?<![\w.-])([\w.-]+)(?:=|\\*": ?|: ))(?:\\*["'])?$/;
/** A flag in a command, or a dimension's name in a dashboard's metric. */
const keyInList = /^--[a-z][\w-]*$|^[A-Z][A-Za-z]+$/;
/** Such a key's value often equals a resource's name, because the resource was named after it. */
const namesNoResource =
  /(^|_)(env|environment|stage|app|application|service|project|prefix|namespace|team|stack|id)(_name)?$/;

/** Whether what stands around a name says that it is the name of such an object. */
export function isSaidToBe({ key, prefix, suffix }: NameFact, around: Surroundings): boolean {
  const { before, after } = around;
  if (prefix?.test(before) && !/^[\w.-]/.test(after)) return true;
  if (suffix?.test(after) && !/[\w.-]$/.test(before)) return true;
  const words = keyOf(around)?.replace(/_(name|id|identifier)s?$/, "");
  return words !== undefined && key?.test(words) === true;
}

/** Whether a whole setting is a name so particular that it needs no telling key. */
export function isParticular(name: string, { isSetting }: NameFact, around: Surroundings): boolean {
  const { source, at, before, after } = around;
  if (!isSetting || before || after || name.length < 10 || !/[A-Za-z\d][-_./][A-Za-z\d]/.test(name)) return false;
  const reading = carrierAt(source, at)?.reading;
  return (reading === "setting" || reading === "argument") && !namesNoResource.test(keyOf(around) ?? "");
}

/** The words of the key under which the name stands. */
function keyOf({ at, before, after }: Surroundings): string | undefined {
  if (at.keys.includes("Statement")) return undefined;
  if (before || after) {
    const [, flag, key] = /^(\\*["']|[\s,;&]|$)/.test(after) ? (keyInText.exec(before) ?? []) : [];
    const found = flag ?? key;
    return found && snakeWords(found);
  }
  const previous = at.list?.items[at.list.index - 1];
  const given = typeof previous === "string" && keyInList.test(previous) ? previous : pairName(at);
  if (given !== undefined) return snakeWords(given);
  return at.keys.length > 0 ? snakeWords([at.argument, ...at.keys].slice(-2).join("_")) : undefined;
}
