/** One piece of a Go regular expression: an escape, a class, the opening of a group, a repeat or a character. */
const TOKEN = /\\[px]\{\w+\}|\\.|\[\^?\]?(?:\\.|[^\\\]])*\]|\((?:\?:)?|(?:[*+?]|\{\d+(?:,\d*)?\})\??|./gis;

const SPACES = String.raw`\t\n\f\r `;

/** What Go reads and JavaScript would read otherwise: flags, named and POSIX classes, and some escapes. */
const UNTRANSLATED = /\(\?(?!:)|\[:|\\[AzQC0-9]|\\p(?!\{)/;

function escapeOf(token: string): string {
  if (token.startsWith("\\x{")) return `\\u${token.slice(2)}`;
  // JavaScript refuses a backslash before punctuation that needs none.
  return /^\\[^A-Za-z\d^$\\.*+?()[\]{}|/]/.test(token) ? token.slice(1) : token;
}

function classOf(token: string): string {
  const inner = token.slice(1, -1).replace(/\\[px]\{\w+\}|\\[wds]-|\\.|\]/gi, (part) => {
    const escape = part.replace(/(?<=..)-$/, "");
    const translated =
      escape === "\\s" ? SPACES : escape === "\\-" ? escape : escape === "]" ? "\\]" : escapeOf(escape);
    // After a class such as \w, Go takes a hyphen for itself.
    return escape === part ? translated : `${translated}\\-`;
  });
  return `[${inner}]`;
}

function translated(token: string): string {
  if (token === "\\s" || token === "\\S") return `[${token === "\\S" ? "^" : ""}${SPACES}]`;
  return token.startsWith("[") ? classOf(token) : escapeOf(token);
}

/** How many different counts a repeat allows. Any other token allows one. */
function spreadOf(token: string): number {
  if (/^[*+]/.test(token)) return Infinity;
  const [, least, most] = /^\{(\d+),(\d*)\}/.exec(token) ?? [];
  return least === undefined ? 1 : Number(most || Infinity) - Number(least) + 1;
}

/**
 * Go matches in linear time, but JavaScript backtracks. It stays quick if no group repeats and at most two parts
 * vary much in length. A pattern that may start anywhere has one such part already.
 */
function isQuick(tokens: readonly string[]): boolean {
  const repeatsGroup = tokens.some((token, n) => tokens[n - 1] === ")" && /^[*+{]/.test(token));
  const wide = tokens.filter((token) => spreadOf(token) > 16).length + (tokens[0] === "^" ? 0 : 1);
  return !repeatsGroup && wide <= 2;
}

/** The pattern for JavaScript's flags `su`, if it means the same there and matches quickly. */
export function toJavaScript(goPattern: string): string | undefined {
  const tokens = goPattern.match(TOKEN) ?? [];
  // JavaScript's \S lacks some spaces that Go's has, and a class cannot spell out the difference.
  const isNarrower = (token: string): boolean => /^\[.*\\S/s.test(token) && !token.includes("\\s");
  if (UNTRANSLATED.test(goPattern) || tokens.some(isNarrower) || !isQuick(tokens)) return undefined;
  const source = tokens.map((token) => (/^\[[^^].*\\S/s.test(token) ? "." : translated(token))).join("");
  try {
    RegExp(source, "su");
    return source;
  } catch {
    return undefined;
  }
}
