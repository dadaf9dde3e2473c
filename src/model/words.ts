import { memoized } from "./memo";

/** Any text as lower-case ASCII words joined by underscores, cut at a word to at most `max` characters. */
export function slug(text: string, max = 48): string {
  const words = /^[a-z\d]+(_[a-z\d]+)*$/.test(text) ? text : snakeCase(text);
  if (words.length <= max) return words;
  const cut = words.lastIndexOf("_", max);
  return words.slice(0, cut > max / 2 ? cut : max);
}

/** Any text as lower-case ASCII words. Unlike `slug`, it finds every word of `ScaleUpPolicy`. */
export function wordsOf(text: string): string[] {
  const words = snakeCase(text.replace(/(?<=[a-z])(?=[A-Z])/g, " "));
  return words ? words.split("_") : [];
}

function snakeCase(text: string): string {
  const lowered = /[^ -@[-~]/.test(text) ? withWordBreaks(text).toLowerCase() : text;
  return lowered.match(/[a-z\d]+/g)?.join("_") ?? "";
}

/** Without accents, and with a space where a capital starts a word. */
function withWordBreaks(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(/([a-z\d])([A-Z][a-z])|([a-z])([A-Z])|([A-Z])([A-Z][a-z]{2})/g, "$1$3$5 $2$4$6");
}

/** `orders_dlq` as `ordersDlq`. Numbers stay apart, or `10_1_0` and `101_0` would read alike. */
export const camelCase = memoized((name: string): string => {
  let result = "";
  for (const word of slug(name, Infinity).split("_")) {
    const apart = isDigit(word.charAt(0)) && isDigit(result.slice(-1));
    result += !result ? word : apart ? `_${word}` : word.charAt(0).toUpperCase() + word.slice(1);
  }
  return result;
});

/**
 * Restores the capitals of the name that a variable was made from: `tableOfbooks` becomes `tableOfBooks`. `slug` misses
 * the word after a two-letter one, and cannot change, because converting a template again must give the same addresses.
 */
export function withCapitalsOf(original: string, variable: string): string {
  const words = camelCase(original.replace(/(?<=[a-z])(?=[A-Z])/g, " "));
  return variable.toLowerCase().startsWith(words.toLowerCase()) ? words + variable.slice(words.length) : variable;
}

function isDigit(character: string): boolean {
  return character >= "0" && character <= "9";
}

/** `orders_dlq` or `ordersDlq` as `OrdersDlq`. */
export function pascalCase(words: string): string {
  const name = /^[a-z]\w*[A-Z]/.test(words) ? words : camelCase(words);
  return name.charAt(0).toUpperCase() + name.slice(1);
}

export function kebabCase(name: string): string {
  return slug(name).replaceAll("_", "-");
}

/** Words that cannot name a variable or a construct, and names that the generated files use themselves. */
const reserved = new Set([
  ...`arguments await break case catch class const continue debugger default delete do else enum eval export extends
    false finally for function if implements import in instanceof interface let new null package private protected
    public return static super switch this throw true try typeof undefined var void while with yield
    aws backend exports module process require scope id props secret secretInJson fileText fileBase64 codePath deferred
    provider resource`.split(/\s+/),
  ...Object.getOwnPropertyNames(Object.prototype),
]);

export function isUsableVariable(name: string): boolean {
  return /^[a-z]/.test(name) && !reserved.has(name);
}
