import { fieldValues } from "./fields";
import type { Condition } from "./grammar";
import { fill } from "./template";

export function holds(condition: Condition, found: object): boolean {
  if ("all" in condition) return condition.all.every((part) => holds(part, found));
  if ("any" in condition) return condition.any.some((part) => holds(part, found));
  if ("not" in condition) return !holds(condition.not, found);
  if ("present" in condition) return fieldValues(found, condition.present).length > 0;
  if ("absent" in condition) return fieldValues(found, condition.absent).length === 0;

  const texts = (wanted: unknown): string[] => [wanted].flat().flatMap((one) => fill(String(one), found) ?? []);
  return fieldValues(found, condition.field)
    .map(String)
    .some((value) => {
      if ("equals" in condition) return texts(condition.equals).includes(value);
      if ("differs" in condition) return !texts(condition.differs).includes(value);
      if ("prefix" in condition) return texts(condition.prefix).some((prefix) => value.startsWith(prefix));
      return condition.pattern.test(value);
    });
}
