import { isHarmless, isWord, looksGenerated, type Known, type Setting } from "./harmless";
import { nameLooksSecret } from "./names";
import { shifted, whole, type Span } from "./span";
import { isUrl, urlSpans } from "./url";
import { namingCommands } from "./vocabulary";

/** Lines of base64, which may hold anything and which nobody reads in a review. */
const encodedLines = /(?<![\w+/=-])[A-Za-z\d+/]{40,}={0,2}(?:\r?\n[ \t]{0,40}[A-Za-z\d+/]{2,}={0,2}(?=\r?\n|$))*/g;

/** A separator of commands, a tag, a quoted value with no space, a URL, or any other word. */
const tokens =
  /(\$\(|[;|&`()])|<\/?[a-z][a-z\d]{0,11}>|(?<=[=:] ?')(?![a-z]+:\/\/)[^\s']{1,500}(?=')|(?:[\w.-]{1,80}=)?[a-z]{2,12}:\/\/[^\s"'`<>)|\\]+|(?:\$\{[^\s{}]{1,200}\}|\{\{[^{}\n]{1,200}\}\}|\$(?!\()|\\(?![n"\s]|$)|[^\s"'`;|&()<>{}[\],$\\])+|\\n/g;

const variables = /\$(\{[#!]?\w+(\[[@*\d]\]|:-)?\}|env:\w+|[A-Za-z_]\w*|[\d?@#*!$])/g;

/** A comment, or the text of a message. */
const sentences =
  /(?:^|\s)(?:#|\/\/) [^\n]*|(?:(?<=\becho )["']?[A-Za-z]|["'>][A-Z])[a-z]*[,:]?(?: [A-Za-z]+[,.:!]{0,3}){2,}/g;

/** The words of a script, a command or a configuration file that are not shown harmless. */
export function scriptSpans(text: string, known: Known): Span[] {
  const spans = [...text.matchAll(encodedLines)]
    .filter(([lines]) => looksGenerated(lines))
    .flatMap(({ 0: lines, index }) => shifted(whole(lines, "unproven"), index, "encoded"));
  let listsPackages = false;
  let continued: string | undefined;
  for (const { 0: line, index } of text.matchAll(/[^\r\n]+/g)) {
    if (!/^\s*- /.test(line)) listsPackages = /^\s*packages:/.test(line);
    if (
      /^#!\/[\w/]+( [\w-]+)?$|^#cloud-\w+$|^(Content-[\w-]+|MIME-Version): [\w/.;=" -]+$|^--[=/\w-]*(==|\/\/|BOUNDARY)[=\w-]*$/i.test(
        line,
      )
    )
      continue;
    const read = lineSpans(line, { known, inScript: true }, listsPackages ? "yum" : continued);
    for (const span of shifted(read.spans, index)) spans.push(span);
    continued = line.endsWith("\\") ? read.command : undefined;
  }
  return spans;
}

function lineSpans(line: string, setting: Setting, running?: string): { spans: Span[]; command?: string } {
  const spans: Span[] = [];
  const prose = proseWords(line, setting);
  let command = running;
  let position = 0;
  let name: string | undefined;
  for (const { 0: token, 1: separator, index } of line.matchAll(tokens)) {
    if (separator) [command, position, name] = [undefined, 0, undefined];
    if (separator || /^(<.*>|\\n|-|sudo|then|do|exec)$/.test(token)) continue;
    const after = line.slice(index + token.length, index + token.length + 12);
    const isKey =
      (/^[A-Za-z_][\w.-]*:$/.test(token) && (command === undefined || /^ +[^\s|>]/.test(after))) ||
      (/^[A-Za-z_][\w.-]*$/.test(token) && /^(\\?["'] ?:| +=)/.test(after));
    const isCommand = command === undefined && !isKey && !token.includes("=");
    if (isCommand) command = token.split("/").at(-1)?.toLowerCase();
    else if (command !== undefined) position++;

    const isName =
      isKey ||
      (isCommand && /^[a-z][a-z-]*$|^[A-Z][a-z]+-[A-Z][A-Za-z]+$/.test(token) && /^ +[-/$]/.test(after)) ||
      (isCommand && /^[a-z]+ctl$/.test(token)) ||
      (command === "for" && position === 1) ||
      (command === "aws" && position <= 2 && /^[a-z][a-z\d-]*$/.test(token)) ||
      (namingCommands.has(command ?? "") && name !== "-P" && /^[\w.@/*+:~-]+$/.test(token));
    const isLiteral = line[index - 1] === "'" && after.startsWith("'") && !/^\$\{?[A-Z_]+\}?$/.test(token);
    if (!prose.has(index) && !(isName && !looksGenerated(token)))
      spans.push(...shifted(wordSpans(token, { ...setting, name }, !isLiteral), index, name));
    if (!/^[:=]$/.test(token)) name = isKey || /^-[\w-]+$|^[\w.-]+=$/.test(token) ? token : undefined;
  }
  return { spans, command };
}

/** Where the plain words of a sentence start. One that speaks of a secret gets no such trust. */
function proseWords(line: string, setting: Setting): Set<number> {
  const starts = new Set<number>();
  for (const { 0: sentence, index } of line.matchAll(sentences)) {
    const words = [...sentence.matchAll(/(?<![^\s"'>(])[A-Za-z][a-z]*(?=[,.:!)]{0,3}(?:\s|$))/g)];
    const everyday = words.filter(([word]) => isWord(word, setting));
    const speaksOfSecret = words.some(
      ([word]) =>
        nameLooksSecret(word) || /^(login|code|phrase|account|admin|root|access|value|answer|word)$/i.test(word),
    );
    if (speaksOfSecret || everyday.length * 2 < words.length) continue;
    for (const [n, word] of words.entries())
      if (!/^(is|was|use|with)$/i.test(words[n - 1]?.[0] ?? "")) starts.add(index + word.index);
  }
  return starts;
}

/** One word of a command: a flag, an assignment, a URL or a value. `expands` tells that a shell fills in its variables. */
export function wordSpans(word: string, setting: Setting, expands: boolean): Span[] {
  const [assigned = "", name = setting.name] = /^(-{0,2}[A-Za-z_][\w.:-]{0,80})=(?!=*$)/.exec(word) ?? [];
  const value = word.slice(assigned.length);
  const within = (spans: Span[], start = 0): Span[] =>
    shifted(spans, assigned.length + start, assigned ? name : undefined);
  const isFine = (text: string): boolean =>
    isHarmless(expands ? text.replace(variables, "${x}").replace(/(?<=[a-z])[!:.]{1,3}$/, "") : text, {
      ...setting,
      name,
    });

  if (looksGenerated(assigned)) return whole(word, "unproven");
  if (isUrl(value)) return within(urlSpans(value, setting));
  if (isFine(value)) return [];
  if (!assigned) {
    if (
      /^(--[a-z][a-z\d_.-]*|--[A-Z][A-Z_]+|-[A-Za-z]\d?|-(?!p)[A-Za-z]{2,4}|-([A-Z][a-z]+)+|[-\w.]+=)$/.test(value) &&
      !looksGenerated(value)
    )
      return [];
    if (/^-[a-z]./i.test(value)) return shifted(whole(value.slice(2), "unproven"), 2, value.slice(0, 2));
  }
  return within(whole(value, "unproven"));
}

/** The quoted texts of a program or a mapping template that are not shown harmless. */
export function codeSpans(text: string, known: Known): Span[] {
  return [...text.matchAll(/(["'`])((?:(?!\1)[^\\\n]|\\.){0,4000})\1( ?:)?/g)].flatMap(
    ({ 2: quoted = "", 3: colon, index }) =>
      colon && /^[\w.$-]+$/.test(quoted) && !looksGenerated(quoted)
        ? []
        : shifted(scriptSpans(quoted, known), index + 1),
  );
}
