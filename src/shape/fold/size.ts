import { is, type Value } from "../../model/value";

/** What is left of a line for a value, after its indentation and its key. */
const roomOnLine = 90;
const referenceWidth = 20;

function inside(value: Value | undefined): (readonly [string, Value])[] {
  if (Array.isArray(value)) return value.map((item) => ["", item]);
  if (is(value, "block")) return Object.entries(value.fields);
  if (is(value, "map")) return [...value.entries];
  if (is(value, "json")) return [["JSON.stringify", value.document]];
  if (is(value, "expression")) return value.operands.map((operand) => ["", operand]);
  return is(value, "concatenation") ? value.parts.map((part) => ["", part]) : [];
}

/** Roughly how wide the value would be on one line. */
export function widthOf(value: Value | undefined): number {
  if (typeof value !== "object") return String(value).length + 2;
  const parts = inside(value);
  if (parts.length === 0) return referenceWidth;
  return parts.reduce((width, [key, part]) => width + key.length + widthOf(part) + 2, 2);
}

/** Roughly how many lines the printer gives the value. Folding compares these, and so needs no exact figure. */
export function linesOf(value: Value | undefined, maxOnOneLine = 3): number {
  if (typeof value !== "object" || is(value, "concatenation")) return 1;
  const parts = inside(value);
  const lines = parts.reduce((sum, [, part]) => sum + linesOf(part), 0);
  const isListed = !Array.isArray(value) && parts.length > maxOnOneLine;
  if (parts.length === 0 || (!isListed && lines === parts.length && widthOf(value) <= roomOnLine)) return 1;
  return is(value, "json") || is(value, "expression") ? lines : lines + 2;
}
