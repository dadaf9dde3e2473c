/** A directive that renders as nothing. It has no quotes, so it passes through JSON.stringify unchanged. */
export const nothing = "%{ if true }%{ endif }";

/**
 * Places where CDKTF would take plain text for a token of its own: a string or list token, a number
 * token and a map token. Each matches the empty string at the point where the text must be parted.
 */
export const tokenLookalikes =
  /(?<=\{Tf)(?=Token\[)|(?<=-[\d.]{1,40})(?=e\+?2[6-9]\d(?!\d))|(?<=^(?:String|Any) Map Token Value)$/g;

export interface Surroundings {
  /** The text passes through JSON.stringify before Terraform reads it. */
  readonly inJson?: boolean;
  readonly beforeReference?: boolean;
}

/** Literal text as a Terraform template that gives back exactly that text, having passed through CDKTF. */
export function templateText(text: string, { inJson, beforeReference }: Surroundings = {}): string {
  // Each change below needs one of these, and most text has none.
  if (!/[${\r]|^\uFEFF|e\+?2[6-9]|Token Value/.test(text)) return text;
  const escaped = text
    .replace(/%\{|\$\{(?=([^{}]*\})?)/g, (opener, closed: string | undefined) =>
      // CDKTF would read on from an unclosed `${`, even an escaped one, into the next reference.
      opener === "${" && closed === undefined ? `$${nothing}{` : opener.charAt(0) + opener,
    )
    .replace(tokenLookalikes, nothing)
    // Terraform drops a byte order mark from the start of a template.
    .replace(/^(?=\uFEFF)/, nothing);
  // After a lone carriage return Terraform stops interpolating, so that character becomes an expression.
  const lines = inJson ? [escaped] : escaped.split(/\r(?!\n)/);
  return lines
    .map((line, n) => (line.endsWith("$") && (beforeReference || n < lines.length - 1) ? line + nothing : line))
    .join('${"\\r"}');
}

/** CDKTF loses the key `__proto__`, but not an expression that gives it. */
export function templateKey(key: string): string {
  return key === "__proto__" ? '${"__proto__"}' : templateText(key);
}
