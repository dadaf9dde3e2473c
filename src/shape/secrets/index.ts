import type { Resource } from "../../model/resource";
import { forEachString } from "../../model/walk";
import { judge } from "./judge";

export { isHarmless, isPointer, knownNames, knownObjects, type Known } from "./harmless";
export { judge, type HiddenPart, type Judgement, type Part, type Rules } from "./judge";
export { nameLooksSecret } from "./names";
export { givenName, isUserData, type Subject } from "./place";
export { textLooksSecret, textMayHoldSecrets } from "./shapes";

export function holdsSecrets(resource: Resource): boolean {
  let holds = false;
  forEachString(resource.config, (text, at) => {
    holds ||= judge(resource, text, at).parts.some((part) => typeof part !== "string");
  });
  return holds;
}
