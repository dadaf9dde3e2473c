import type { Resource } from "../../model/resource";
import { forEachString } from "../../model/walk";
import { wordsOf } from "../../model/words";
import { judge } from "./judge";

export { isHarmless, isPointer, knownNames, knownObjects, type Known } from "./harmless";
export { judge, type HiddenPart, type Judgement, type Part, type Rules } from "./judge";
export { nameLooksSecret } from "./names";
export { givenName, isUserData, type Subject } from "./place";
export { textLooksSecret, textMayHoldSecrets } from "./shapes";

/** All that the rules would hide in a resource. */
function hiddenIn(resource: Resource): string[] {
  const hidden: string[] = [];
  forEachString(resource.config, (text, at) => {
    for (const part of judge(resource, text, at).parts) if (typeof part !== "string") hidden.push(part.hidden);
  });
  return hidden;
}

export function hiddenWordsIn(resources: readonly Resource[]): Set<string> {
  return new Set(resources.flatMap(hiddenIn).flatMap(wordsOf));
}

export function holdsSecrets(resource: Resource): boolean {
  return hiddenIn(resource).length > 0;
}
