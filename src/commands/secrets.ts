import { UsageError } from "../model/errors";
import { fullAddress, secretsFile } from "../model/project";
import type { SecretRecord } from "../model/secret-record";
import { unknownName } from "../model/suggest";
import { is } from "../model/value";
import { secretsIn, sitesOf } from "../model/walk";
import { Folder, withFolder } from "../project/folder/folder";
import { fileFinder } from "../project/inspect/file-finder";
import type { SecretsSummary, SecretsUpdate } from "../project/secrets/settle";
import { updateProject } from "../project/update";
import { nameMatcher, siteNames } from "../shape/secrets/entry-names";
import { isHidden } from "../shape/secrets/hidden-value";
import { carrierAt } from "../shape/secrets/place";
import { isUrl } from "../shape/secrets/url";

/** A value of a project, by name and place. */
export interface NamedValue {
  readonly name: string;
  readonly stack: string;
  readonly address: string;
  /** The argument's dotted path, with the keys below it. */
  readonly argument: string;
  readonly file: string;
}

export interface SecretsList {
  readonly directory: string;
  /** The hidden values. `isStored` says whether the secrets file has the entry. */
  readonly hidden: readonly (NamedValue & { readonly isStored: boolean })[];
  /** With `all`, the values that are in the code and could be hidden. */
  readonly shown?: readonly NamedValue[];
  readonly choices: SecretRecord;
  /** How many values stand in carriers, and how many of those are hidden wholly or in part. */
  readonly carriers: { readonly total: number; readonly hidden: number };
}

export interface ListSecretsOptions {
  readonly directory: string;
  /** List the values that are not hidden too. */
  readonly all?: boolean;
}

export interface ChooseSecretsOptions {
  readonly directory: string;
  /** Names, in which `*` and `?` are wildcards. */
  readonly reveal?: readonly string[];
  readonly hide?: readonly string[];
}

export interface ChosenSecrets {
  readonly directory: string;
  readonly revealed: readonly string[];
  /** Still hidden, since the change conflicts with the user's edit. */
  readonly notRevealed: readonly NamedValue[];
  readonly secrets: SecretsSummary;
  readonly files: readonly string[];
  readonly hasFindings: boolean;
}

interface Listed extends NamedValue {
  /** The entries of the secrets file that the value uses. */
  readonly entries: readonly string[];
  readonly isWhollyHidden: boolean;
  readonly inCarrier: boolean;
}

function valuesOf(folder: Folder): Listed[] {
  const fileOf = fileFinder(folder);
  return folder.project.resources.flatMap((resource) => {
    const names = siteNames(resource);
    return sitesOf(resource.config).map(({ value, at, path }) => {
      const reading = typeof value === "number" ? undefined : carrierAt(resource, at)?.reading;
      return {
        name: names.get(path) ?? "",
        stack: resource.stack,
        address: fullAddress(resource),
        argument: [at.argument, ...at.keys].join("."),
        file: fileOf(resource),
        entries: secretsIn(value).map(({ name }) => name),
        isWhollyHidden: is(value, "secret"),
        inCarrier: reading === "url" ? isHidden(value) || isUrl(String(value)) : reading !== undefined,
      };
    });
  });
}

function placeOf({ stack, address, argument, file }: Listed, name: string): NamedValue {
  return { name, stack, address, argument, file };
}

/** Lists what a project hides. It gives no value, and writes nothing. */
export function listSecrets({ directory, all }: ListSecretsOptions): SecretsList {
  const folder = Folder.existing(directory);
  const stored = folder.secrets();
  const values = valuesOf(folder);
  const carried = values.filter(({ inCarrier }) => inCarrier);
  return {
    directory: folder.directory,
    hidden: values.flatMap((value) =>
      value.entries.map((name) => ({ ...placeOf(value, name), isStored: stored.has(name) })),
    ),
    ...(all && { shown: values.flatMap((value) => (value.isWhollyHidden ? [] : placeOf(value, value.name))) }),
    choices: folder.project.secrets ?? { reveal: [], hide: [] },
    carriers: { total: carried.length, hidden: carried.filter(({ entries }) => entries.length > 0).length },
  };
}

/** Stores the user's choices to reveal and to hide, and merges them into the code. */
export async function chooseSecrets({
  directory,
  reveal = [],
  hide = [],
}: ChooseSecretsOptions): Promise<ChosenSecrets> {
  Folder.existing(directory);
  return withFolder(directory, async (folder) => {
    const values = valuesOf(folder);
    const stored = folder.secrets();
    const earlier = folder.project.secrets ?? { reveal: [], hide: [] };
    const known = [...values.flatMap(({ name, entries }) => [name, ...entries]), ...earlier.reveal];
    const hidePatterns = hide.map((pattern) => resolved(pattern, known));
    const toHide = nameMatcher(hidePatterns);
    const toReveal = nameMatcher(reveal.map((pattern) => resolved(pattern, known)));
    // A wildcard is stored as the names that it matches now, so that it cannot reveal a secret that comes later.
    const revealing = values.flatMap((value) =>
      value.entries.filter((name) => toReveal(name) || toReveal(value.name)).map((name) => placeOf(value, name)),
    );
    const both = revealing.find(({ name }) => toHide(name));
    if (both) throw new UsageError(`${both.name} is named by both --reveal and --hide. Run them one after the other.`);
    const needed = [
      ...revealing.map(({ name }) => name),
      ...values.flatMap(({ name, entries, isWhollyHidden }) => (toHide(name) && !isWhollyHidden ? entries : [])),
    ];
    const absent = needed.find((name) => !stored.has(name));
    if (absent) throw new UsageError(`${secretsFile} has no entry ${absent}. Run this command with --restore first.`);

    // Once a part of a text is revealed it has no name of its own, so hiding it again hides the whole text.
    const containing = earlier.reveal
      .filter(toHide)
      .flatMap((part) => values.filter(({ name }) => part.startsWith(`${name}.`)).map(({ name }) => name));
    const isHiddenAgain = nameMatcher([...hidePatterns, ...containing].flatMap((pattern) => [pattern, `${pattern}.*`]));
    const names = revealing.map(({ name }) => name);
    const update: SecretsUpdate = {
      resources: [],
      ledger: [],
      secretChoices: {
        reveal: [...new Set([...earlier.reveal.filter((name) => !isHiddenAgain(name)), ...names])].sort(),
        hide: [
          ...new Set([...earlier.hide.filter((name) => !names.includes(name)), ...hidePatterns, ...containing]),
        ].sort(),
      },
    };
    const { secrets, files, heldBack } = await updateProject(folder, update);
    const after = new Folder(folder.directory);
    const stillAsks = ({ name }: NamedValue, path: string): boolean =>
      after.hashOf(path) !== undefined && after.textOf(path).includes(name);
    const notRevealed = revealing.filter((value) =>
      heldBack.some(({ path }) => path !== secretsFile && stillAsks(value, path)),
    );
    return {
      directory: folder.directory,
      revealed: revealing.filter((value) => !notRevealed.includes(value)).map(({ name }) => name),
      notRevealed,
      secrets,
      files: files.map(({ path }) => path),
      hasFindings: secrets.hasFindings || notRevealed.length > 0,
    };
  });
}

/** Completes a pattern that leaves out the stack, or the stack and the resource. It throws if nothing matches. */
function resolved(pattern: string, names: readonly string[]): string {
  const match = [pattern, `*/${pattern}`].find((one) => names.some(nameMatcher([one])));
  if (match !== undefined) return match;
  if (names.length === 0) throw new UsageError("This project holds no value.");
  const depth = pattern.split("/").length;
  const alike = [...new Set(names.map((name) => name.split("/").slice(-depth).join("/")))];
  throw unknownName("value", pattern, alike, '"cdktf-reimport secrets DIR --all" lists the name of every value.');
}
