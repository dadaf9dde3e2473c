import { styleText } from "node:util";
import type { Backlog, ReimportEvent } from "../model/events";

export const exitCodes = { done: 0, failed: 1, usage: 2, findings: 3, interrupted: 130 } as const;

/** Makes control characters harmless, since text from AWS or from a file must not be able to drive the terminal. */
function printable(text: string): string {
  return text.replace(
    /[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

let progressShown = false;

function clearProgress(): void {
  if (progressShown) process.stderr.write("\r\x1b[K");
  progressShown = false;
}

/** Results go to stdout. */
export function say(...lines: readonly string[]): void {
  sayAll(lines);
}

export function sayAll(lines: readonly string[]): void {
  clearProgress();
  if (lines.length > 0) process.stdout.write(`${printable(lines.join("\n"))}\n`);
}

/** Everything else goes to stderr. */
export function remark(message: string, label?: "Warning" | "Error"): void {
  clearProgress();
  const coloured = process.stderr.isTTY && process.stderr.hasColors();
  const prefix =
    label && coloured ? styleText(label === "Error" ? "red" : "yellow", label, { validateStream: false }) : label;
  process.stderr.write(`${prefix ? `${prefix}: ` : ""}${printable(message)}\n`);
}

let last = { activity: "", at: 0 };

/** In a log, a long activity gets another line after this many milliseconds. */
const quietTime = 15_000;

/** On a terminal, progress is one line that rewrites itself. Elsewhere each activity gets a plain line. */
export function draw(event: ReimportEvent): void {
  if (event.kind === "account") return remark(`Account ${event.account}, ${event.regions.join(", ")}`);
  if (event.kind !== "progress") return remark(event.message, event.kind === "warning" ? "Warning" : undefined);
  const { activity, done, total, services = [] } = event;
  const count = total ? ` ${done}/${total}` : "";
  const line =
    activity + count + whatIsLeft(event) + (services.length > 0 ? `: ${services.slice(0, 5).join(", ")}` : "");
  if (process.stderr.isTTY && process.env.TERM !== "dumb") {
    process.stderr.write(`\r\x1b[K${printable(line).slice(0, (process.stderr.columns || 80) - 1)}`);
    progressShown = true;
  } else if (activity !== last.activity || Date.now() - last.at > quietTime) {
    remark(activity === last.activity ? line : activity);
    last = { activity, at: Date.now() };
  }
}

/** A wait of a few seconds is over before it is read. */
function whatIsLeft({ callsLeft = 0, secondsLeft = 0 }: Partial<Backlog>): string {
  if (secondsLeft < 3) return "";
  const time = secondsLeft < 100 ? `${secondsLeft} s` : `${Math.round(secondsLeft / 60)} min`;
  return `, ${callsLeft > 1 ? `${callsLeft} calls and ` : ""}about ${time} left`;
}

/** Prints a command's result, as JSON or for people, and sets the exit code. */
export function finish(
  result: object,
  json: boolean | undefined,
  lines: () => readonly string[],
  hasFindings = false,
): void {
  sayAll(json ? [JSON.stringify(result, null, 2)] : lines());
  process.exitCode = hasFindings ? exitCodes.findings : exitCodes.done;
}

export { shellWord } from "../model/shell-word";

export function columns(rows: readonly (readonly string[])[]): string[] {
  const widths = (rows[0] ?? []).map((_, n) => rows.reduce((most, row) => Math.max(most, row[n]?.length ?? 0), 0));
  return rows.map((row) =>
    row
      .map((cell, n) => cell.padEnd(widths[n] ?? 0))
      .join("  ")
      .trimEnd(),
  );
}
