import type { Value } from "../../model/value";

/** A parameter whose values are texts, which may stand inside other texts. */
export interface Known {
  readonly value: Value;
  readonly texts: readonly string[];
}

/** Texts as what they start and end with, and what is left between. */
export interface Pattern {
  readonly before: readonly Value[];
  readonly middles: readonly string[];
  readonly after: readonly Value[];
}

const maxLength = 2048;
// A version such as 4.2.0 is one word.
const firstWord = /^(?:[a-z\d]+(?:\.\d+){0,3}|.)/i;
const lastWord = /(?:(?<![a-z\d])[a-z\d]+(?:\.\d+){0,3}|.)$/i;

/** Whether the text needs no escaping for Terraform or CDKTF, wherever it is cut and whatever stands beside it. */
export function isPlainText(text: string): boolean {
  return text.length <= maxLength && !/[^ -~]|[$%{]|Token|e\+?2[6-9]\d(?![\da-f])/.test(text);
}

/** Finds what plain texts share, in whole words. `shop-prod-web` and `shop-test-web` differ in `prod` and `test`. */
export function patternOf(texts: readonly string[], known: readonly Known[]): Pattern {
  let middles = texts;
  const take = (atStart: boolean): Value[] => {
    const taken: Value[] = [];
    for (;;) {
      const endsWord = (cut: readonly string[]): boolean =>
        middles.every((text, n) => hasWords(text, cut[n] ?? "", atStart));
      const word = (atStart ? firstWord : lastWord).exec(middles[0] ?? "")?.[0] ?? "";
      const next = [...known, { value: word, texts: middles.map(() => word) }].find((one) => endsWord(one.texts));
      if (!next) return atStart ? taken : taken.reverse();
      taken.push(next.value);
      middles = middles.map((text, n) => {
        const { length } = next.texts[n] ?? "";
        return atStart ? text.slice(length) : text.slice(0, -length);
      });
    }
  };
  const before = take(true);
  const after = take(false);
  return { before, middles, after };
}

function hasWords(text: string, words: string, atStart: boolean): boolean {
  if (!words || !(atStart ? text.startsWith(words) : text.endsWith(words))) return false;
  const cut = atStart ? words.length : text.length - words.length;
  return !/^[a-z\d]{2}$/i.test(text.slice(Math.max(0, cut - 1), cut + 1)) || cut === 0;
}
