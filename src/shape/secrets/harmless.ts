import { awsHosts, awsIdentifiers } from "../../../generators/secrets/carriers";
import type { Identity } from "../../model/resource";
import { nameLooksNumeric, nameLooksSecret } from "./names";
import { scriptWords, settingWords } from "./vocabulary";

/** What the account's own objects show to be harmless. */
export interface Known {
  /** Ids, names, ARNs, hosts and URLs. */
  readonly values: ReadonlySet<string>;
  /** The words in those names, in lower case. */
  readonly words: ReadonlySet<string>;
}

export const nothingKnown: Known = { values: new Set(), words: new Set() };

export function knownNames(names: Iterable<string>, otherValues: Iterable<string> = []): Known {
  const distinct = new Set(names);
  const allNames = [...distinct].join(" ").toLowerCase();
  const words = [...new Set(allNames.split(/[-_./: ]/))];
  return {
    values: new Set([...distinct, ...otherValues]),
    words: new Set(words.filter((word) => /^[a-z]{3,}$/.test(word) && !nameLooksSecret(word))),
  };
}

export function knownObjects(objects: readonly Identity[]): Known {
  return knownNames(
    objects.flatMap(({ name }) => name ?? []),
    objects.flatMap(({ account, importId, exposes }) => [account, importId, ...Object.values(exposes)]),
  );
}

/** Stands for a value that is filled in later, in the syntax of a shell, a template or a JSON path. */
const placeholders =
  /\$\{[\w.:[\]]{1,200}\}|\$\([A-Z_]{1,80}\)|\$[A-Z][A-Z_]{1,80}\d?\b|\$(?:input|context|request|stageVariables|util|ctx)\.[\w.-]{1,200}|\$\$?\.[\w.[\]*-]{1,200}|\{\{[\w .:/-]{1,200}\}\}|#\{[\w.]{1,200}\}|\{[a-z][A-Za-z_]{0,40}\+?\}|<[a-z][A-Za-z_.-]{0,60}>|%[A-Z_]{2,40}%|Ref::\w{1,80}/g;

/** Whether a text only says where a value is to be found, or whether there is one. Even a secret's name may hold it. */
export function isPointer(text: string): boolean {
  return (
    /^(true|false|yes|no|on|off|none|null|enabled|disabled|required|optional|\**|\$|\{%.*%\})$/i.test(text) ||
    (text.startsWith("arn:") && awsIdentifiers.some((form) => form.test(text))) ||
    /^((Bearer|Basic) )?$/.test(text.replace(placeholders, ""))
  );
}

const forms = [
  /^-?\d{1,5}(\.\d{1,4})?(%|ms|[smhdkg]|[kmgt]i?b?)?$/i,
  /^[v^~]?\d{1,4}(\.(\d{1,3}|x)){1,3}(\/\d\d?|:\d{1,5}|-(rc|alpha|beta)\.?\d{0,2})?$/,
  /^\d{2,5}:\d{2,5}(\/(tcp|udp))?$/,
  /^(19|20)\d\d-[01]\d-[0-3]\d(T[\d:.]{5,12}Z?)?$|^[0-2]\d:[0-5]\d$/,
  /^(cron|rate)\([\w *?/,#-]{1,80}\)$|^([\d*?/,-]{1,20} ){4,5}[\d*?/,-]{1,20}$/,
  /^[a-z]{2}[-_][A-Z]{2}(\.UTF-8)?$|^(Africa|America|Asia|Australia|Europe|Pacific|Etc)\/[A-Z][A-Za-z_]{2,20}$/,
  /^(%[A-Za-z][-/:. T_]?){1,12}$/,
  /^[^\p{L}\p{N}]{0,3}$/u,
  /^-X(m[sxn]|ss)\d{1,5}[kmg]$|^-XX:[+-]?[A-Za-z\d]{1,60}$/,
];

const systemPath =
  /^(~|\.{1,2}|\/(etc|var|usr|opt|home|tmp|mnt|srv|dev|bin|sbin|proc|sys|run|root|lib))\/[\w./*@+-]*$|^[A-Z]:\\[\w\\. -]*$/;
const publicSuffix = /\.(com|net|org|io|dev|app|co|cloud|internal|local|example|test|uk|de|fr|eu|us|ca|au|jp)$/;

export interface Setting {
  readonly known: Known;
  /** What the value is called. */
  readonly name?: string;
  readonly inScript?: boolean;
}

/** Whether one value is shown harmless: by its form, by being made of everyday words, or by naming a known object. */
export function isHarmless(text: string, setting: Setting): boolean {
  if (setting.known.values.has(text) || isPointer(text)) return true;
  if (text.length > 2048) return false;
  if (forms.some((form) => form.test(text)) || awsIdentifiers.some((form) => form.test(text))) return true;
  if (/^\d+$/.test(text))
    return /^\d{1,4}0{3,}$/.test(text) || Number(text) % 1024 === 0 || nameLooksNumeric(setting.name ?? "");
  if (systemPath.test(text)) return !looksGenerated(text);
  const host = /^([a-z\d.-]+)(:\d{1,5})?$/.exec(text)?.[1];
  if (host && (publicSuffix.test(host) || awsHosts.test(host)) && isHarmlessHost(host, setting)) return true;
  if (text.includes(",")) return text.split(/, ?/).every((item) => isHarmless(item, setting) && !/^\d{4}$/.test(item));
  const words = text
    .replace(placeholders, "/x/")
    .split(/[-_./:;=* +^]+/)
    .filter(Boolean);
  const numbers = words.filter((word) => /^\d+$/.test(word));
  return numbers.length < words.length && numbers.join("").length <= 6 && words.every((word) => isWord(word, setting));
}

/** Anyone can look a domain up, but some services hand out a subdomain as the key. */
export function isHarmlessHost(host: string, setting: Setting): boolean {
  if (setting.known.values.has(host) || awsHosts.test(host) || /^[\d.]+$/.test(host)) return true;
  const labels = host.split(".");
  if (labels.length === 1) return isHarmless(host, setting);
  return labels.slice(0, -2).every((label) => isHarmless(label, setting));
}

export function isWord(word: string, setting: Setting): boolean {
  if (/^(\d{1,5}|v\d{1,2}|\d{1,4}[kmgsh]b?)$/i.test(word)) return true;
  const has = (stem: string): boolean =>
    settingWords.has(stem) || setting.known.words.has(stem) || (setting.inScript === true && scriptWords.has(stem));
  const lower = word.toLowerCase();
  const stem = /^([a-z]{3,}?)(s|es|d|ed|ing)$/.exec(lower)?.[1];
  if (has(lower) || has(lower.replace(/(?<=[a-z]{3})s$/, ""))) return true;
  if (stem && [stem, `${stem}e`, stem.replace(/(.)\1$/, "$1")].some(has)) return true;
  const humps = /^[A-Z]?[a-z]+([A-Z][a-z]+)+$/.test(word) ? word.split(/(?=[A-Z])/) : [];
  return humps.length > 0 && humps.every((hump) => isWord(hump, setting));
}

/** Whether some word of a text mixes letters and digits as no name does. */
export function looksGenerated(text: string): boolean {
  return text
    .split(/[^A-Za-z\d]+/)
    .some((word) => word.length >= 8 && (word.match(/\d[A-Za-z]|[A-Za-z]\d|[a-z][A-Z]{2}/g)?.length ?? 0) >= 3);
}
