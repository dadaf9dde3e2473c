import type { SecretsSummary } from "../project/secrets/settle";
import { shellWord } from "./terminal";

function block(title: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? ["", title, ...lines.map((line) => `  ${line}`)] : [];
}

export function gitignoreLines(added: readonly string[]): string[] {
  return added.length > 0 ? ["", `Added to .gitignore, so that git tracks no secret: ${added.join(", ")}`] : [];
}

export function secretsLines(summary: SecretsSummary, folder: string): string[] {
  const { hidden, moved, stillHeld, addedToGitignore, isTracked } = summary;
  const count = hidden === 1 ? "1 value is" : `${hidden} values are`;
  return [
    ...(hidden > 0
      ? [
          "",
          `${count} hidden in secrets.json, out of git. Review with "cdktf-reimport secrets ${shellWord(folder)}", which can also --reveal and --hide.`,
        ]
      : []),
    ...block(
      "These stood in tracked files until now. If you ever committed them, rotate those that are secret:",
      moved,
    ),
    ...block(
      'These files still hold hidden values. In a file that you edited, put secret("NAME") from lib/secrets.ts in their place:',
      stillHeld.flatMap(({ path, names }) => names.map((name) => `${path}  ${name}`)),
    ),
    ...gitignoreLines(addedToGitignore),
    ...(isTracked
      ? ["", 'Git tracks secrets.json. Run "git rm --cached secrets.json", and rotate what was committed.']
      : []),
  ];
}
