import { hasConflictMarkers } from "../../files/input";
import type { Finding } from "../../model/finding";
import { fullAddress, isUsers, type Placed, type Project } from "../../model/project";
import { shellWord } from "../../model/shell-word";
import { describeLocation } from "../../model/state-location";
import type { Folder } from "../folder/folder";
import { fileFinder } from "./file-finder";
import type { Inspection } from "./inspect";
import { blockOf, type InspectedStack, type ProjectStanding } from "./standing";

/** Where the code, the states and the manifest disagree in a way that a plan would act on. */
export function projectFindings(
  folder: Folder,
  { standing, synthesisError }: Inspection,
  { resources }: Project,
  mask: (text: string) => string,
): Finding[] {
  const fileOf = fileFinder(folder);
  const conflicts = conflictFindings(folder, standing);
  const message = `The project does not synthesize, so its edits could not be checked: ${mask(synthesisError ? folder.causeOf(synthesisError) : "")}`;
  // Resources that this run added are not in the code that was inspected.
  const inspected = resources.filter((resource) => standing.resourceAt(resource.stack, fullAddress(resource)));
  return [
    ...conflicts,
    ...(synthesisError !== undefined && conflicts.length === 0 ? [{ code: "synthesis-failed", message } as const] : []),
    ...standing.stacks.flatMap((stack) => [
      ...unreadableState(stack),
      ...unloadedFiles(stack, standing),
      ...usersOrphans(stack, standing),
    ]),
    ...inspected.flatMap((resource) => resourceFinding(resource, fileOf, standing, folder) ?? []),
  ];
}

/** The findings that an import would mend by itself, and that `drift` can only report. */
export function mendableFindings(folder: Folder, { standing, deleted }: Inspection): Finding[] {
  const fileOf = fileFinder(folder);
  // A stack with no state is skipped: this clone has never applied it, and a teammate's may hold the state.
  const withState = new Set(standing.stacks.flatMap(({ name, state }) => (state.kind === "read" ? name : [])));
  return [
    ...deleted.map((file): Finding => {
      return { code: "file-deleted", file, message: `${file} is deleted and still needed. An import writes it again.` };
    }),
    ...folder.project.resources
      .filter((resource) => withState.has(resource.stack) && standing.wouldCreate(resource))
      .map((resource): Finding => {
        const message = `${fullAddress(resource)} has no import block and is not in the state, so a plan would create it. An import writes the block again.`;
        return {
          code: "import-block-missing",
          stack: resource.stack,
          address: fullAddress(resource),
          file: fileOf(resource),
          message,
        };
      }),
  ];
}

function conflictFindings(folder: Folder, { stacks }: ProjectStanding): Finding[] {
  const paths = new Set([...folder.hashes.keys(), ...stacks.flatMap(({ userFiles }) => [...userFiles.keys()])]);
  return [...paths]
    .filter((file) => isUsers(folder.stateOf(file)) && hasConflictMarkers(folder.textOf(file)))
    .map((file) => ({
      code: "conflict-markers",
      file,
      message: `${file} holds the markers of a git conflict. Run "cdktf-reimport merge" on the project, and resolve by hand what that leaves.`,
    }));
}

function unreadableState({ name, state, declarations }: InspectedStack): Finding[] {
  if (state.kind !== "unreadable") return [];
  const message = `The state of ${name}, in ${describeLocation(declarations.state)}, cannot be read, so nothing is added to the project. ${state.reason}`;
  return [{ code: "state-unreadable", stack: name, message }];
}

function unloadedFiles({ name, userFiles }: InspectedStack, standing: ProjectStanding): Finding[] {
  return [...userFiles].flatMap(([file, { addresses, isLoaded }]): Finding | [] => {
    const lost = addresses.filter((address) => !standing.declaresAddress(name, address));
    if (isLoaded || lost.length === 0) return [];
    const message = `Nothing loads ${file}, which declares ${lost[0]}${lost.length > 1 ? ` and ${lost.length - 1} more` : ""}. A git merge that keeps one side of stack.ts does this. Call the file from stack.ts, or delete it.`;
    return { code: "file-not-loaded", stack: name, file, message };
  });
}

/** Findings for addresses that are in the state, but in neither the code nor the manifest. */
function usersOrphans(stack: InspectedStack, standing: ProjectStanding): Finding[] {
  const { name, state, declarations, userFiles } = stack;
  return (state.kind === "read" ? state.entries : [])
    .map(({ address }) => address)
    .filter((address) => !standing.resourceAt(name, address) && !standing.declaresAddress(name, address))
    .filter((address) => !declarations.removed.has(blockOf(address)) && !standing.isRetired(name, address))
    .map((address) => {
      const [file] = [...userFiles].find(([, { addresses }]) => addresses.includes(address)) ?? [];
      return undeclared(stack, address, file, true);
    });
}

function resourceFinding(
  resource: Placed,
  fileOf: (resource: Placed) => string,
  standing: ProjectStanding,
  folder: Folder,
): Finding | undefined {
  const address = fullAddress(resource);
  const stack = standing.stacks.find(({ name }) => name === resource.stack);
  if (!stack || stack.declarations.removed.has(address)) return undefined;
  const isApplied = standing.stateHolds(stack.name, address) === true;
  const isKept = isApplied ? standing.declaresAddress(stack.name, address) : standing.declares(resource);
  if (!isKept) {
    const file = fileOf(resource);
    return undeclared(stack, address, file, isApplied, folder.hashes.has(file) && folder.stateOf(file) === "deleted");
  }

  const other = stack.declarations.resources.has(address) ? standing.otherAddressOf(resource) : undefined;
  if (!other || stack.declarations.moved.get(other.address) === address) return undefined;
  const file = fileOf(resource);
  const forget = isApplied
    ? `, and run ${stateRemoval(stack.host ?? stack.name, address)} before you apply`
    : " and its import block";
  const message = `${address} in ${file} and ${other.address} are one object, and destroying either would delete it. Delete ${address} from the code${forget}.`;
  return { code: "two-addresses", stack: stack.name, address, file, message };
}

function undeclared(
  { name, host = name, declarations }: InspectedStack,
  address: string,
  file: string | undefined,
  isApplied: boolean,
  isDeleted = false,
): Finding {
  const where = file ? ` (${file}${isDeleted ? ", which is deleted" : ""})` : "";
  const message = isApplied
    ? `${address}${where} is in the state and no longer in the code, so an apply would DESTROY it. If an edit or a git merge lost it, restore it. To keep the object without managing it, run ${stateRemoval(host, address)}.`
    : `${address}${where} is in the manifest and no longer in the code. If an edit or a git merge lost it, restore it. If it is gone from AWS, import with --prune; if you no longer want it managed, add a removed block.`;
  const doubt = declarations.isExact ? "" : " This was read from the text, since the project could not be synthesized.";
  return { code: "not-declared", stack: name, address, file, message: message + doubt };
}

function stateRemoval(stack: string, address: string): string {
  return `"terraform -chdir=${shellWord(`cdktf.out/stacks/${stack}`)} state rm ${shellWord(address)}"`;
}
