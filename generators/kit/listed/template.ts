import { fieldValues, isObject } from "./fields";
import type { Template } from "./grammar";

type Filter = (texts: string[], argument: string) => string[];

const each =
  (change: (text: string, argument: string) => string): Filter =>
  (texts, argument) =>
    texts.map((text) => change(text, argument));

/**
 * A name for a final snapshot. The strictest service takes 63 characters: a letter, then lower-case letters, digits
 * and single hyphens.
 */
function snapshotName(id: string): string {
  const words = id.toLowerCase().match(/[a-z\d]+/g) ?? [];
  const stem = words.join("-").replace(/^(?=\d)/, "db-");
  // Similar long names tend to differ at the end, so cut out the middle.
  const short = stem.length > 57 ? `${stem.slice(0, 28)}-${stem.slice(-28)}` : stem;
  return `${short}-final`.replace(/-+/g, "-");
}

export const filters: Readonly<Record<string, Filter>> = {
  last: each((text) => text.split(/[/:]/).at(-1) ?? text),
  resource: each((text) => text.split(":").slice(5).join(":")),
  lower: each((text) => text.toLowerCase()),
  before: each((text, mark) => text.split(mark)[0] ?? text),
  after: each((text, mark) => (text.includes(mark) ? text.slice(text.indexOf(mark) + mark.length) : text)),
  host: each((text) => text.replace(/\.$/, "").replace("\\052", "*").toLowerCase()),
  finalSnapshot: each(snapshotName),
  // Keeps only names that CloudFormation made up, since any other name of a child is unique only within its parent.
  generated: (texts) => texts.filter((text) => /.-[A-Za-z0-9]{12,13}$/.test(text)),
  split: (texts, separator) => texts.flatMap((text) => text.split(separator)),
  join: (texts, separator) => (texts.length > 0 ? [texts.join(separator)] : []),
  or: (texts, fallback) => (texts.length > 0 ? texts : [fallback]),
};

export const placeholder = /\{([^{}]+)\}/g;

/** `Name ?? Arn|after /` has the fields `Name` and `Arn`, and the filter `after` with the argument `/`. */
export function parsePlaceholder(text: string): { fields: string[]; steps: { name: string; argument: string }[] } {
  const [fields = "", ...steps] = text.split("|");
  return {
    fields: fields.split("??").map((field) => field.trim()),
    steps: steps.map((one) => {
      const [name = "", argument = ""] = one.trim().split(" ");
      return { name, argument };
    }),
  };
}

function valueOf(text: string, found: object): unknown {
  const { fields, steps } = parsePlaceholder(text);
  const values = fields.map((field) => fieldValues(found, field)).find(({ length }) => length > 0) ?? [];
  if (steps.length === 0) return values[0];
  return steps.reduce((texts, { name, argument }) => filters[name]?.(texts, argument) ?? [], values.map(String))[0];
}

/** Gives nothing if a placeholder has no value, since half an id would name another object. */
export function fill(template: Template | undefined, found: object): string | undefined {
  const pieces = template?.split(placeholder).map((piece, n) => (n % 2 === 0 ? piece : valueOf(piece, found)));
  return pieces?.includes(undefined) ? undefined : pieces?.join("");
}

function filled(value: unknown, found: object): unknown {
  if (Array.isArray(value)) return value.map((element) => filled(element, found));
  if (isObject(value)) return fillInput(value, found);
  if (typeof value !== "string") return value;
  // A placeholder that stands alone keeps its type, so that a number stays a number.
  const alone = /^\{([^{}]+)\}$/.exec(value)?.[1];
  const result = alone ? valueOf(alone, found) : fill(value, found);
  if (result === undefined) throw new Error(`AWS gave no value for ${value}`);
  return result;
}

export function fillInput(input: object, found: object): object {
  const members = Object.entries(input).filter(([name]) => name !== "$regions");
  return Object.fromEntries(members.map(([name, value]) => [name, filled(value, found)]));
}
