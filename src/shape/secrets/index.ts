import type { Resource } from "../../model/resource";
import { forEachString } from "../../model/walk";
import { wordsOf } from "../../model/words";
import { judge } from "./judge";

export { isHarmless, isPointer, knownNames, knownObjects, type Known } from "./harmless";
export { judge, type HiddenPart, type Judgement, type Part, type Rules } from "./judge";
export { nameLooksSecret } from "./names";
export { givenName, isUserData, type Subject } from "./place";
export { textLooksSecret, textMayHoldSecrets } from "./shapes";

/** The words of all that the rules would hide in these resources. */
export function hiddenWordsIn(resources: readonly Resource[]): Set<string> {
  const words = new Set<string>();
  for (const resource of resources) {
    forEachString(resource.config, (text, at) => {
      for (const part of judge(resource, text, at).parts)
        if (typeof part !== "string") for (const word of wordsOf(part.hidden)) words.add(word);
    });
  }
  return words;
}

export function holdsSecrets(resource: Resource): boolean {
  let holds = false;
  forEachString(resource.config, (text, at) => {
    holds ||= judge(resource, text, at).parts.some((part) => typeof part !== "string");
  });
  return holds;
}
