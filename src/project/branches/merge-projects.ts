import { sortedBy } from "../../model/collections";
import { ReimportError } from "../../model/errors";
import { entryKey } from "../../model/ledger";
import { fullAddress, type Module, type Project, type Stack } from "../../model/project";
import { keyOf, lastingKey } from "../../model/resource";
import { secretRecordSchema } from "../../model/secret-record";
import { selectionSchema, settingsSchema } from "../../model/selection";
import { rankOf } from "../../shape/grouping";
import { subjectOf } from "../selections";
import { mergeResources, type Moved } from "./merge-resources";
import { mapSides, mergeData, mergeLists, type Sides } from "./three-way";

/** Merges what two branches' manifests mean. It throws where they have made choices that exclude each other. */
export function mergeProjects(sides: Sides<Project>): { project: Project; moved: Moved[] } {
  const { ours, theirs } = sides;
  const field = <Key extends keyof Project>(key: Key): Sides<Project[Key]> => mapSides(sides, (side) => side[key]);
  if (ours.catalog !== theirs.catalog || (ours.settings.target ?? "cdktf") !== (theirs.settings.target ?? "cdktf"))
    throw incompatible(
      "are for different frameworks or provider versions",
      'Run "cdktf-reimport upgrade" on the older',
    );
  const clash = (path: string): never => {
    throw incompatible(`set "${path}" to different values`, "Import with the same value on both");
  };

  const forgotten = mergeLists(field("forgotten"), lastingKey);
  const { resources, stacks, moved } = mergeResources(
    field("resources"),
    mergeLists(field("stacks"), ({ name }) => name, mergeStack),
    forgotten,
  );
  const secrets = ours.secrets && theirs.secrets && secretRecordSchema.parse(mergeData(field("secrets"), clash));
  const project: Project = {
    ...theirs,
    ...ours,
    settings: settingsSchema.parse(mergeData(field("settings"), clash)),
    selections: mergeLists(field("selections"), subjectOf, (ours, theirs, base) =>
      selectionSchema.parse(mergeData({ base, ours, theirs }, clash)),
    ),
    accounts: mergeLists(field("accounts"), ({ id }) => id),
    stacks: sortedBy(stacks, ({ name }) => name),
    resources: sortedBy(resources, keyOf),
    ledger: mergeLists(field("ledger"), entryKey),
    gone: mergeLists(field("gone"), (key) => key),
    heldBack: [],
    corrections: mergeLists(field("corrections"), (one) => JSON.stringify(one)),
    managed: mergeLists(field("managed"), (one) => JSON.stringify(one)),
    migrated: mergeLists(field("migrated"), ({ file, address }) => `${file} ${address}`),
    handovers: mergeLists(field("handovers"), ({ account, region, name }) => `${account} ${region} ${name}`),
    lookups: mergeLists(field("lookups"), keyOf, (ours, theirs) => {
      return { ...ours, stacks: [...new Set([...ours.stacks, ...theirs.stacks])] };
    }),
    forgotten,
    secrets,
  };
  return { project, moved };
}

function incompatible(cause: string, remedy: string): ReimportError {
  const message = `The two branches ${cause}, so nothing was changed. Undo the merge. ${remedy}, and merge again.`;
  return new ReimportError("branches-differ", message);
}

function mergeStack(ours: Stack, theirs: Stack, base: Stack | undefined): Stack {
  if (ours.account !== theirs.account || ours.region !== theirs.region) {
    const cause = `each have a stack called ${ours.name}, for different accounts or regions`;
    throw incompatible(cause, "Redo one branch's import on top of the other");
  }
  const retired = mergeLists({ base: base?.retired, ours: ours.retired, theirs: theirs.retired }, fullAddress);
  return { ...theirs, ...ours, modules: mergeModules(ours.modules, theirs.modules), retired };
}

/** Keeps each branch's order of modules, since a module may refer only to those before it. */
function mergeModules(ours: readonly Module[], theirs: readonly Module[]): Module[] {
  const modules = [...ours];
  const theirFiles = new Set(theirs.map(({ file }) => file));
  let next = 0;
  for (const module of theirs) {
    const known = modules.findIndex(({ file }) => file === module.file);
    if (known < 0) {
      const follows = ({ file, group }: Module, n: number): boolean =>
        n >= next && (theirFiles.has(file) || rankOf(group) > rankOf(module.group));
      const position = modules.findIndex(follows);
      next = position < 0 ? modules.length : position;
      modules.splice(next++, 0, module);
    } else next = Math.max(next, known + 1);
  }
  return modules;
}
