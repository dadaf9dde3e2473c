/** A stretch of a text that is to be hidden. */
export interface Span {
  readonly start: number;
  readonly end: number;
  /** `secret` has a secret's name or shape. `unproven` stands in a carrier, and nothing shows it harmless. */
  readonly why: "secret" | "unproven";
  /** What the text itself calls the value, such as a variable or a flag. */
  readonly label?: string;
}

export function shifted(spans: readonly Span[], by: number, label?: string): Span[] {
  return spans.map((span) => ({ ...span, start: span.start + by, end: span.end + by, label: span.label ?? label }));
}

export function whole(text: string, why: Span["why"]): Span[] {
  return [{ start: 0, end: text.length, why }];
}

/** In order, with spans joined that overlap or have only a space between them. */
export function joined(text: string, spans: readonly Span[]): Span[] {
  const result: Span[] = [];
  for (const span of spans.map((one) => widened(text, one)).sort((a, b) => a.start - b.start || b.end - a.end)) {
    const last = result.at(-1);
    if (!last || span.start > last.end + (text[last.end] === " " ? 1 : 0)) result.push(span);
    else {
      const why = last.why === "secret" ? last.why : span.why;
      result[result.length - 1] = { ...last, end: Math.max(last.end, span.end), why, label: last.label ?? span.label };
    }
  }
  return result;
}

/** Terraform reads `${` and `%{` as code, so neither may straddle the edge of a hidden value. */
function widened(text: string, span: Span): Span {
  let { start, end } = span;
  if (/[$%{]/.test(text.charAt(start))) while (/[$%]/.test(text.charAt(start - 1))) start--;
  if (/[$%]/.test(text.charAt(end - 1))) while (/[$%{]/.test(text.charAt(end))) end++;
  return { ...span, start, end };
}
