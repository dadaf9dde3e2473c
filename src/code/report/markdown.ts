/** Markdown in which users' text stays text. */

function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, " ");
}

export function prose(text: string): string {
  return oneLine(text).replace(/[\\`*[\]<>|&~$]|(?<![A-Za-z\d])_|_(?![A-Za-z\d])/g, "\\$&");
}

export function code(text: string): string {
  if (!/[^ -~]|[`|]/.test(text)) return `\`${text}\``;
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  const fence = "`".repeat(longest + 1);
  const pad = longest > 0 ? " " : "";
  return `${fence}${pad}${oneLine(text).replaceAll("|", "\\|")}${pad}${fence}`;
}

export type Row = readonly (string | number)[];

/** Cells must already be Markdown. */
export function table(header: readonly string[], rows: readonly Row[]): string {
  return [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

/** A heading and its paragraphs, or nothing if `present` is empty. */
export function section(heading: string, present: { readonly length: number }, ...paragraphs: string[]): string[] {
  return present.length > 0 ? [heading, ...paragraphs] : [];
}

const maxRows = 200;

/** A table cut to a readable length, with a line that says where the other rows are. */
export function shortTable(header: readonly string[], rows: readonly Row[]): string {
  const more = rows.length > maxRows ? `\n\nAnd ${rows.length - maxRows} more, all in ${code("reimport.json")}.` : "";
  return table(header, rows.slice(0, maxRows)) + more;
}
