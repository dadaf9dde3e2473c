import { gunzipSync } from "node:zlib";
import { unmarkedSecrets } from "../../generators/unmarked-secrets";
import { argumentAt } from "../catalog/catalog";
import { firstFree } from "../model/order";
import type { Placed } from "../model/project";
import type { Resource } from "../model/resource";
import type { Settings } from "../model/selection";
import { member } from "../model/value";
import { forEachString, mapStrings, type Position } from "../model/walk";
import { assignsSecret, looksRandom, nameLooksSecret, textLooksSecret } from "./secret-patterns";

type Mode = Settings["secrets"];

/** Replaces a resource's secret values with names, and adds the values to `found`. */
export function extractSecrets(resource: Placed, mode: Mode, found: Map<string, string>): Placed {
  const config = mapStrings(resource.config, (text, at) => {
    if (!isSecret(resource, text, at, mode)) return text;
    const label = pairName(at) ?? at.keys.at(-1) ?? at.argument;
    const name = firstFree(`${resource.stack}/${resource.address}/${label}`, "#", (name) => !found.has(name));
    found.set(name, text);
    return { kind: "secret", name };
  });
  return config === resource.config ? resource : { ...resource, config };
}

export function holdsSecrets(resource: Resource): boolean {
  let holds = false;
  forEachString(resource.config, (text, at) => {
    holds ||= isSecret(resource, text, at, "detected");
  });
  return holds;
}

export function isUserData({ argument }: Position): boolean {
  return /(^|\.)user_data(_base64)?$/.test(argument);
}

export function isSecret(resource: Resource, text: string, at: Position, mode: Mode): boolean {
  if (text === "") return false;
  const argument = argumentAt(resource.type, at.argument);
  if (argument?.enum) return false;
  if (isUserData(at))
    return mode === "all" || [text, unpacked(text)].some((script) => textLooksSecret(script) || assignsSecret(script));
  if (textLooksSecret(text) || assignsSecret(text) || unmarkedSecrets.includes(at.argument)) return true;
  // An ignored value is a placeholder, since AWS never returns the real one.
  if (argument?.sensitive && isIgnored(resource, at.argument)) return false;
  if (argument?.sensitive && (mode === "all" || !resource.readable?.includes(at.argument))) return true;

  const name = pairName(at) ?? at.keys.at(-1);
  if (name === undefined || !isSetting(at)) return false;
  if (mode === "all" && /environment|variables/i.test([at.argument, ...at.keys].join("."))) return true;
  const plain = text.startsWith("arn:") || /^(true|false|\$[.{].*)$/i.test(text);
  return !plain && (nameLooksSecret(name) || (looksRandom(text) && !at.argument.endsWith("tags")));
}

/** A value that the user named: an entry of a map, a key of a document that is no policy, or a name and value pair. */
function isSetting(at: Position): boolean {
  if (pairName(at) !== undefined) return true;
  if (at.inJson) return !at.keys.includes("Statement") && !["name", "valueFrom"].includes(at.keys.at(-1) ?? "");
  return !at.argument.endsWith("tags") || /^(password|secret|token|api.?key)$/i.test(at.keys.at(-1) ?? "");
}

/** The name beside this value, as in `{ name: "API_KEY", value: "..." }`. */
function pairName({ argument, keys, holder }: Position): string | undefined {
  if (!/(^|[._])value$/i.test(keys.at(-1) ?? argument)) return undefined;
  const name = ["name", "Name", "header_name", "key"]
    .map((key) => member(holder, key))
    .find((one) => one !== undefined);
  return typeof name === "string" ? name : undefined;
}

function isIgnored({ ignore = {} }: Resource, argument: string): boolean {
  return Object.keys(ignore).some((path) => path.replace(/\[\d+\]/g, "") === argument);
}

/** User data as the instance would read it, if it is encoded. */
function unpacked(text: string): string {
  const bytes = Buffer.from(text, "base64");
  try {
    return gunzipSync(bytes, { maxOutputLength: 2 ** 24 }).toString();
  } catch {
    return bytes.toString();
  }
}
