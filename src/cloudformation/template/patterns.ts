/** Java's POSIX classes, as they stand between brackets. */
const posixClasses: Readonly<Record<string, string>> = {
  Alnum: "A-Za-z0-9",
  Alpha: "A-Za-z",
  ASCII: "\\x00-\\x7F",
  Blank: " \\t",
  Cntrl: "\\x00-\\x1F\\x7F",
  Digit: "0-9",
  Graph: "!-~",
  Lower: "a-z",
  Print: " -~",
  Punct: "!-\\/:-@\\[-`{-~",
  Space: " \\t-\\r",
  Upper: "A-Z",
  XDigit: "0-9A-Fa-f",
};

/** CloudFormation's patterns are Java's. Gives the same in JavaScript, or `undefined` if JavaScript would read it otherwise. */
export function javaScriptPattern(java: string): { pattern: string; flags: string } | undefined {
  const [, start = "", letters = "", rest = ""] = /^(\^?)(?:\(\?([is]+)\))?(.*)$/s.exec(java) ?? [];
  const tokens = rest.match(/\\[pP]\{\w+\}|\\.|&&|\[\^?\]?|./gs) ?? [];
  const posix = (token: string): string | undefined => new Map(Object.entries(posixClasses)).get(token.slice(3, -1));
  const isUnicode = tokens.some((token) => /^\\p\{/i.test(token) && !posix(token));
  let pattern = start;
  let inClass = false;
  for (const token of tokens) {
    // Classes within classes, and escapes that JavaScript would take for plain letters.
    if ((inClass && /^(\[|&&)/.test(token)) || /^\\[aeEGhHQRvVX]$|^\\[pP]$/.test(token)) return undefined;
    const members = /^\\p\{/i.test(token) ? posix(token) : undefined;
    if (members && token.startsWith("\\P")) return undefined;
    if (members) pattern += inClass ? members : `[${members}]`;
    else if (/^\\[AZz]$/.test(token)) pattern += token === "\\A" ? "^" : "$";
    else if (isUnicode && /^\\[^A-Za-z\d^$\\.*+?()[\]{}|/]$/.test(token) && !(inClass && token === "\\-"))
      pattern += token.slice(1);
    // In Java, a bracket that comes first in a class is a member of it.
    else pattern += token.replace(/^(\[\^?)\]$/, "$1\\]");
    inClass = token.startsWith("[") || (inClass && token !== "]");
  }
  const flags = letters + (isUnicode ? "u" : "");
  try {
    new RegExp(pattern, flags);
    return { pattern, flags };
  } catch {
    return undefined;
  }
}
