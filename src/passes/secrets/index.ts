import type { Resource } from "../../model/resource";
import type { Settings } from "../../model/selection";
import { forEachString, type Position } from "../../model/walk";
import { judge } from "./judge";
import type { Subject } from "./place";

export { isHarmless, isPointer, knownNames, knownObjects, type Known } from "./harmless";
export { judge, type HiddenPart, type Judgement, type Part, type Rules } from "./judge";
export { nameLooksSecret } from "./names";
export { givenName, isCarrier, isSensitive, isUserData, type Subject } from "./place";
export { textLooksSecret, textMayHoldSecrets } from "./shapes";

/** Whether any part of a string is to be hidden. */
export function isSecret(subject: Subject, text: string, at: Position, mode: Settings["secrets"]): boolean {
  return judge(subject, text, at, { mode }).parts.some((part) => typeof part !== "string");
}

export function holdsSecrets(resource: Resource): boolean {
  let holds = false;
  forEachString(resource.config, (text, at) => {
    holds ||= isSecret(resource, text, at, "detected");
  });
  return holds;
}
