import { join, relative } from "node:path";
import type { Finding } from "../model/finding";
import type { LedgerEntry } from "../model/ledger";
import type { ChangeSummary, ImportResult, ResourceSummary } from "../project/result";
import { secretsLines } from "./secrets-summary";
import { columns, shellWord } from "./terminal";

const maxLines = 20;

/** A titled list, or nothing if it is empty. */
export function listed(title: string, lines: readonly string[], limit = Infinity): string[] {
  const more = lines.length > limit ? [`and ${lines.length - limit} more`] : [];
  return lines.length > 0 ? ["", title, ...[...lines.slice(0, limit), ...more].map((line) => `  ${line}`)] : [];
}

export function resourceLines(resources: readonly ResourceSummary[]): string[] {
  return columns(resources.map(({ address, id }) => [address, id]));
}

export function changeLines(changes: readonly ChangeSummary[]): string[] {
  return changes.flatMap((change) => [
    `${change.address}  ${change.id}`,
    ...change.arguments.map(({ description }) => `  ${description}`),
  ]);
}

export function entryLines(entries: readonly LedgerEntry[]): string[] {
  return entries.map(
    ({ type, id, region, owner, reason }) => `${type} ${id} (${region}): ${owner ? `${owner}: ` : ""}${reason}`,
  );
}

export function findingLines(findings: readonly Finding[], limit?: number): string[] {
  return listed(
    "Mend these before you apply:",
    findings.flatMap(({ code, message }) => (code === "not-imported" ? [] : message)),
    limit,
  );
}

/** Each change that was not written, with its diff. */
export function heldBackLines({ heldBack }: Pick<ImportResult, "heldBack">, limit?: number): string[] {
  return heldBack.flatMap(({ path, changes, diff }) => [
    ...listed(`Held back, ${path}:`, changes, limit),
    ...(diff ? ["", diff] : []),
  ]);
}

function settlingLines({ heldBack }: ImportResult): string[] {
  const path = shellWord(heldBack.find(({ diff }) => diff !== undefined)?.path ?? "");
  return listed(
    "To settle a conflict, make the change by hand, or run this import again with a side for its file:",
    heldBack.some(({ diff }) => diff !== undefined) ? [`--take-new ${path}`, `--keep-mine ${path}`] : [],
  );
}

/** The project's folder as the user would type it. */
export function shownPath(directory: string): string {
  const path = relative(process.cwd(), directory) || ".";
  return path.startsWith("..") ? directory : path.replace(/^-/, "./-");
}

export function importSummary(result: ImportResult, dryRun = false, withNextSteps = true): string[] {
  const { counts, added, changed, removed, gone, ledger, files } = result;
  const limit = dryRun ? Infinity : maxLines;
  const isRerun = added.length < counts.imported || removed.length > 0;
  const failures = ledger.filter(({ status }) => status === "failed");
  return [
    ...files.flatMap(({ diff }) => (diff ? [diff, ""] : [])),
    `${counts.imported} imported, ${counts.skipped} skipped, ${counts.unsupported} unsupported, ${counts.failed} failed`,
    ...listed("New:", dryRun || isRerun ? resourceLines(added) : [], limit),
    ...listed("Changed:", changeLines(changed), limit),
    ...listed("Removed:", resourceLines(removed), limit),
    ...listed("Not imported:", dryRun ? entryLines(ledger.filter(({ status }) => status !== "failed")) : []),
    ...listed("Could not be read:", entryLines(failures), limit),
    ...listed("Gone from AWS, and still in the code (--prune removes them):", resourceLines(gone), limit),
    ...heldBackLines(result, limit),
    ...settlingLines(result),
    ...findingLines(result.findings, limit),
    ...secretsLines(result.secrets, shownPath(result.directory)),
    ...(dryRun
      ? [
          ...listed(
            "Files that would change:",
            files.map(({ action, path }) => `${action} ${path}`),
          ),
          "",
          "Nothing was written.",
        ]
      : withNextSteps
        ? nextSteps(result)
        : []),
  ];
}

function nextSteps({ directory, stacks: [stack], profile, files, heldBack, wiring }: ImportResult): string[] {
  const folder = shownPath(directory);
  const wrote = files.length > 0 ? `Wrote ${files.length} files.` : "No file changed.";
  const isCurrent = heldBack.every(({ path }) => path !== "REPORT.md");
  const report = isCurrent
    ? `${wrote} ${join(folder, "REPORT.md")} lists every object that was seen, and the types that were not looked for.`
    : wrote;
  const plan = [
    ...(profile ? [`export AWS_PROFILE=${shellWord(profile)}`] : []),
    `cd ${shellWord(folder)} && npm install && npm run synth`,
    `terraform -chdir=cdktf.out/stacks/${stack} init`,
    `terraform -chdir=cdktf.out/stacks/${stack} plan`,
  ];
  if (!stack) return ["", report];
  if (wiring) {
    const lines = wiring.flatMap(({ importLine, statement }) => [importLine, statement]);
    return [
      "",
      report,
      ...listed("Add each construct to one of the app's stacks, with an import and a line in its constructor:", lines),
      ...listed("Next, plan those stacks:", [`cdktf-reimport verify ${shellWord(folder)}`]),
    ];
  }
  return [
    "",
    report,
    ...listed("Next, plan every stack:", [`cdktf-reimport verify ${shellWord(folder)}`]),
    ...listed("Or one by hand:", plan),
  ];
}
