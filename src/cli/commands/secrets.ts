import { Option, type Command } from "commander";
import type { RestoreResult } from "../../commands/restore-secrets";
import type { ChosenSecrets, NamedValue, SecretsList } from "../../commands/secrets";
import { listed, shownPath } from "../import-summary";
import { addAccessOptions, examples, type CommonFlags } from "../options";
import { gitignoreLines, secretsLines } from "../secrets-summary";
import { columns, draw, finish } from "../terminal";

interface Flags extends Pick<CommonFlags, "json" | "profiles"> {
  readonly all?: boolean;
  readonly reveal?: string[];
  readonly hide?: string[];
  readonly restore?: boolean;
}

export function addSecrets(program: Command): void {
  const command = program
    .command("secrets")
    .description("list the values that a project keeps out of git, reveal or hide some, or restore them from AWS")
    .argument("<dir>", "the project's folder")
    .addOption(
      new Option("--all", "list the names of the values that are not hidden too").conflicts([
        "reveal",
        "hide",
        "restore",
      ]),
    )
    .option("--reveal <names...>", "put these values in the code; * and ? are wildcards")
    .option("--hide <names...>", "take these values out of the code and the manifest")
    .addOption(
      new Option("--restore", "refill secrets.json from AWS, and change no code").conflicts(["reveal", "hide"]),
    )
    .option("--json", "print the result as JSON");
  examples(
    addAccessOptions(command, false),
    "secrets infra",
    "secrets infra --reveal '*/THEME'",
    "secrets infra --hide api/description",
    "secrets infra --restore",
  ).action(async (directory: string, flags: Flags) => {
    if (flags.restore) {
      const { restoreSecrets } = await import("../../commands/restore-secrets");
      const result = await restoreSecrets({ ...flags, directory, onEvent: draw });
      return finish(result, flags.json, () => restoreLines(result), result.hasFindings);
    }
    const { chooseSecrets, listSecrets } = await import("../../commands/secrets");
    if (flags.reveal ?? flags.hide) {
      const result = await chooseSecrets({ ...flags, directory });
      return finish(result, flags.json, () => choiceLines(result, directory), result.hasFindings);
    }
    const result = listSecrets({ ...flags, directory });
    finish(result, flags.json, () => listLines(result));
  });
}

function places(values: readonly NamedValue[]): string[] {
  return columns(values.map(({ name, address, argument, file }) => [name, `${address} ${argument}`, file]));
}

function listLines({ hidden, shown = [], choices, carriers }: SecretsList): string[] {
  const absent = hidden.filter(({ isStored }) => !isStored).map(({ name }) => name);
  return [
    `Hidden values: ${hidden.length}. Of the ${carriers.total} values in places that often hold secrets, ${carriers.hidden} are hidden wholly or in part.`,
    ...listed("Hidden:", places(hidden)),
    ...listed("In the code:", places(shown)),
    ...listed("You chose to reveal:", choices.reveal),
    ...listed("You chose to hide:", choices.hide),
    ...listed("Not in secrets.json, so synthesis will stop. --restore reads them from AWS:", absent),
  ];
}

function choiceLines({ revealed, notRevealed, secrets, files }: ChosenSecrets, directory: string): string[] {
  return [
    `Files changed: ${files.length}.`,
    ...listed("Now in the code:", revealed),
    ...listed("Still hidden, since revealing them conflicts with your edits:", places(notRevealed)),
    ...secretsLines(secrets, shownPath(directory)),
  ];
}

function restoreLines({ restored, differing, missing, addedToGitignore }: RestoreResult): string[] {
  return [
    `Entries restored to secrets.json: ${restored.length}.`,
    ...listed("Left as they are, although AWS has another value. Delete an entry to take that value:", differing),
    ...listed("Could not be restored:", columns(missing.map(({ name, reason }) => [name, reason]))),
    ...gitignoreLines(addedToGitignore),
  ];
}
