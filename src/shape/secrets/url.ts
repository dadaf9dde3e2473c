import { awsPathHosts } from "../../../generators/secrets/carriers";
import { isHarmless, isHarmlessHost, isPointer, looksGenerated, type Known, type Setting } from "./harmless";
import { nameLooksSecret } from "./names";
import { shifted, type Span } from "./span";
import { downloadHosts } from "./vocabulary";

const url =
  /^(?:jdbc:)?[a-z][a-z\d+]{0,20}:\/\/(?:([^\s:@/]*)(?::(?!\d{1,5}[/?])(\S*))?@)?([^\s/:?#;]*)(?::\d{1,5})?([^\s?#;]*)(\S*)$/di;

export function isUrl(text: string): boolean {
  return /^(jdbc:)?[a-z][a-z\d+]{0,20}:\/\/\S*$/i.test(text);
}

/** The parts of a URL that are not shown harmless. */
export function urlSpans(text: string, setting: Setting): Span[] {
  if (setting.known.values.has(text)) return [];
  const match = text.length <= 8192 ? url.exec(text) : null;
  if (!match) return [{ start: 0, end: text.length, why: "unproven" }];
  const [, user, password, host = "", path = "", query = ""] = match;
  const startOf = (group: number): number => match.indices?.[group]?.[0] ?? 0;
  const spans: Span[] = [];
  const hide = (start: number, { length }: string, label: string, why: Span["why"] = "unproven"): void => {
    spans.push({ start, end: start + length, label, why });
  };

  if (user && !isHarmless(user, setting)) hide(startOf(1), user, "user");
  if (password && !isPointer(password)) hide(startOf(2), password, "password", "secret");
  if (!text.startsWith("s3") && !isHarmlessHost(host, setting))
    hide(startOf(3), host.split(".").slice(0, -2).join(".") || host, "host");

  const isPublic = (segment: string): boolean =>
    awsPathHosts.test(host) || (downloadHosts.test(host) && !looksGenerated(segment)) || isHarmless(segment, setting);
  const doubtful = [...path.matchAll(/[^/]+/g)].filter(([segment]) => !isPublic(segment));
  const [first, last] = [doubtful[0], doubtful.at(-1)];
  if (first && last) hide(startOf(4) + first.index, path.slice(first.index, last.index + last[0].length), "path");

  return [...spans, ...shifted(querySpans(query, setting.known), startOf(5))];
}

/** The values that are not shown harmless in a query, which may follow a path. */
export function querySpans(text: string, known: Known): Span[] {
  const pairs = [...text.matchAll(/(?:([\w.[\]-]{1,80})=)?((?:#\{\w+\}|[^?&#;])*)/g)];
  return pairs.flatMap(({ 0: pair, 1: name = "", 2: value = "", index }): Span | [] => {
    const isSecret = nameLooksSecret(name) && !isPointer(value);
    if (!isSecret && isHarmless(value, { known, name })) return [];
    const end = index + pair.length;
    return { start: end - value.length, end, label: name || "query", why: isSecret ? "secret" : "unproven" };
  });
}
