import { isHarmless, isPointer, nothingKnown } from "./harmless";
import { nameLooksSecret, nameSaysSecret } from "./names";
import type { Span } from "./span";

/** Each hides its first group that matched, or else all that it matched. */
const credentials = [
  /\b(?:AKIA|ASIA)[A-Z\d]{16}\b/dg,
  /-----BEGIN [A-Z ]{0,30}PRIVATE KEY[^]*?(?:-----END [A-Z ]{0,40}-----|$)/dg,
  /:\/\/[^\s/:@"']{0,200}:(?!\d{1,5}[/?])([^\s"']{1,200})@(?=[\w[$])/dg,
  /(?<![\w.-])[\w.-]{1,64}:([^\s"']{1,200})@(?:tcp|unix)\(/dg,
  /\b(?:gh[pousr]_|github_pat_|glpat-|xox[abprs]-|[sr]k_(?:live|test)_|whsec_|sk-|AIza|npm_|SG\.|hvs\.)[\w.-]{20,}/dg,
  /(?<![\w-])eyJ[\w-]{8,2000}\.eyJ[\w.-]{8,}/dg,
  /\b(?:Bearer|Basic) ([\w+/=.-]{20,}|(?=[A-Za-z]{0,19}[\d=])[\w+/=.-]{8,})/dg,
  /(?:hooks\.slack\.com\/(?:services|workflows|triggers)|events\.pagerduty\.com\/(?:integration|x-ere)|discord(?:app)?\.com\/api\/webhooks|office\.com\/webhook(?:b2)?|hooks\.zapier\.com\/hooks\/catch)\/([^\s"'<>\\]+)/dg,
  /[?&](?:api_?key|key|code|access_?token|token|secret|sig|signature|x-amz-signature)=([^&\s$"'<{\\]{4}[^&\s"'\\]*)/dgi,
];

const word = String.raw`(?:'([^'\n]{1,500})'|"([^"\n]{1,500})"|([^\s"';|&]{1,500}))`;
const rest = String.raw`\b[^\n|;&]{0,300}?\s`;

/** Commands that take a password where nothing names it. */
const commands = [
  String.raw`\b(?:mysql\w{0,8}|mariadb)${rest}-p${word}`,
  String.raw`\b(?:login|sshpass|mongo|mongosh|useradd|usermod)${rest}-p +${word}`,
  String.raw`\b(?:redis|valkey)-cli${rest}-a +${word}`,
  String.raw`\bcurl${rest}(?:-u|--user)[ =]?["']?[^\s:"']{0,100}:${word}`,
  String.raw`\bnet(?:\.exe)? +user +[^\s/]{1,100} +(?!/)${word}`,
  String.raw`\bhtpasswd +-\w{0,4}b\w{0,4} +\S{1,200} +\S{1,100} +${word}`,
  String.raw`\becho +(?:-\w +)?["']?[\w.-]{1,64}:([^\n]{1,200}?)["']? {0,8}\| {0,8}(?:sudo )?chpasswd`,
  String.raw`\becho +(?:-\w +)?${word} {0,8}\|[^\n|]{0,100}(?:\bpasswd|--password-stdin)`,
  String.raw`\b(?:identified by|password|ConvertTo-SecureString(?: -String)?) +(?=["'])${word}`,
  String.raw`^[ \t]{1,12}(?:- )?(?:root|admin|ubuntu|ec2-user):${word}$`,
  String.raw`^[ \t]{0,8}(?:requirepass|masterauth) +${word}`,
].map((source) => new RegExp(source, "dgim"));

/** A name, and what gives it a value: `NAME=`, `"name": ` or `--name `. */
const naming =
  /(?<![\w.-])(?:(--[a-z][\w.-]{0,80}) +(?!-)|([\w.-]{1,80})\\?["']?[ \t]{0,8}(?:=>|:=|=|:(?!\/\/|:)|(?<= )is(?= ))[ \t]{0,8})/gi;
const given =
  /'([^'\n]{1,4000})'|\\?"((?:[^"\\\n]|\\[^"\n]|\\"(?![,}])){1,4000})\\?"|((?:(?:Bearer|Basic|Token) )?[^\s"']{1,4000})/dy;

/** Whether a shell or a template works the value out when it runs. */
export function isComputed(value: string): boolean {
  return /^(?:(?:Bearer|Basic|Token) )?(?:`|\$\(|\$\{?[A-Za-z_]\w*\}?[;)]?$|\$\d$|\$env:\w+$|[|>][+-]?$|[{[(]$|!(Ref|Sub|GetAtt)$)/.test(
    value,
  );
}

function spanOf(match: RegExpExecArray): Span {
  const [start = 0, end = 0] = match.indices?.slice(1).find(Boolean) ?? match.indices?.[0] ?? [];
  return { start, end, why: "secret" };
}

/** Matches wherever one of the patterns does, in one pass. It ignores case, so it may match elsewhere too. */
const anyOf = (patterns: readonly RegExp[]): RegExp => new RegExp(patterns.map(({ source }) => source).join("|"), "im");
const [anyCredential, anyCommand] = [anyOf(credentials), anyOf(commands)];

/** A quick first look, which nearly every text fails. */
function mayHaveShape(text: string): boolean {
  return anyCredential.test(text) || (text.includes(" ") && anyCommand.test(text)) || mayName(text);
}

function mayName(text: string): boolean {
  return /[:= ]/.test(text) && !/^arn:\S*$/.test(text) && text.search(naming) >= 0;
}

/** What has the shape of a credential, or is given to a secret's name, wherever the text stands. */
export function shapeSpans(text: string, inCarrier: boolean): Span[] {
  if (text.length < 6 || !/[\s:=@_.-]|A[KS]IA|AIza/.test(text)) return [];
  if (!mayHaveShape(text)) return [];
  const patterns = text.includes(" ") ? [...credentials, ...commands] : credentials;
  // Few patterns match, and `matchAll` is slow to find that out, since it copies the pattern first.
  const found = patterns
    .filter((pattern) => text.search(pattern) >= 0)
    .flatMap((pattern) => [...text.matchAll(pattern)].map(spanOf));
  return [...found, ...namedSpans(text, inCarrier)].filter(({ start, end }) => {
    const value = text.slice(start, end);
    return !isPointer(value) && (text[start - 1] === "'" || !isComputed(value));
  });
}

function namedSpans(text: string, inCarrier: boolean): Span[] {
  if (!mayName(text)) return [];
  const spans: Span[] = [];
  for (const match of text.matchAll(naming)) {
    const label = match[1] ?? match[2] ?? "";
    if (match.index < (spans.at(-1)?.end ?? 0) || !(inCarrier ? nameLooksSecret : nameSaysSecret)(label)) continue;
    // A colon with no space also joins the fields of an ARN, an IAM action or an image's tag.
    if (/\w:$/.test(match[0]) && (text[match.index - 1] === ":" || !/^(password|passwd|pwd|x-.*)$/i.test(label)))
      continue;
    given.lastIndex = match.index + match[0].length;
    const value = given.exec(text);
    if (!value) continue;
    // In a sentence, such as "the password is rotated daily", an everyday word is no value.
    const isSentence =
      / is +$/.test(match[0]) || (!inCarrier && /^ [a-z]/.test(text.slice(given.lastIndex, given.lastIndex + 2)));
    if (isSentence && isHarmless(value[0].replace(/[.,]$/, ""), { known: nothingKnown })) continue;
    // In a URL or a connection string, the next setting follows with no space.
    const next = value[3]?.search(/[;&,](?=[A-Za-z][\w ]{0,30}=)|[;,]$/) ?? -1;
    const span = { ...spanOf(value), label };
    if (next !== 0) spans.push(next > 0 ? { ...span, end: span.start + next } : span);
  }
  return spans;
}

/** Whether any text, wherever it stands, has the shape of a credential. */
export function textLooksSecret(text: string): boolean {
  return text.length >= 12 && credentials.some((shape) => text.search(shape) >= 0);
}

/** Long, without spaces, and as mixed as only generated keys are. */
export function looksRandom(text: string): boolean {
  if (!/^[\w+/=-]{32,512}$/.test(text) || text.startsWith("/")) return false;
  const switches = text.match(/[a-z][A-Z\d]|[A-Z]\d|\d[A-Za-z]/g)?.length ?? 0;
  return switches > text.length / 6;
}

/** For raw replies, where a VPN's keys and a signed download link stand beside the rest. */
export function textMayHoldSecrets(replies: string): boolean {
  return (
    textLooksSecret(replies) ||
    /"(PreSharedKey|\w*(password|secret_?(key|token)|(api|auth)_?key))":"[^"]/i.test(replies)
  );
}
