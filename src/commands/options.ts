import { knownRegions, looksLikeRegion } from "../../generators/regions";
import { allRegions } from "../aws/connect";
import { firstIssue } from "../files/input";
import { UsageError } from "../model/errors";
import { selectionSchema, settingsSchema, type Selection, type Settings } from "../model/selection";
import { unknownName } from "../model/suggest";
import type { Folder } from "../project/folder/folder";
import { checkFilters } from "../survey/filters/syntax";
import { selectedEntries } from "../survey/generators";
import { parseIds } from "../survey/ids";
import { takesByType, type Job } from "../survey/job";

/** Picks the selection out of a command's options, and refuses a misspelt name before anything is read. */
export function selectionOf(options: Selection): Selection {
  const parsed = selectionSchema.strip().safeParse(options);
  if (!parsed.success) throw new UsageError(`Invalid option ${firstIssue(parsed.error)}.`);
  const given = Object.entries(parsed.data).filter(([, value]) => (Array.isArray(value) ? value.length > 0 : value));
  const selection: Selection = Object.fromEntries(given);

  const types = selectedEntries(selection).map(({ type }) => type);
  checkFilters(selection.filters ?? [], takesByType({ selection }) ? types : []);
  parseIds(selection.ids ?? []);
  const regions = [allRegions, ...knownRegions];
  const region = selection.regions?.find((region) => !regions.includes(region) && !looksLikeRegion(region));
  if (region) throw unknownName("region", region, regions, `Name regions such as eu-west-1, or "${allRegions}".`);
  const vpc = selection.vpcs?.find((id) => !/^vpc-[\da-f]+$/.test(id));
  if (vpc) throw new UsageError(`--vpc takes an id such as vpc-0a1b2c3d, not ${JSON.stringify(vpc)}.`);
  const role = selection.assumeRoles?.find((arn) => !/^arn:[\w-]+:iam::\d{12}:role\/\S+$/.test(arn));
  if (role) throw new UsageError(`--assume-role takes a role's ARN, not ${JSON.stringify(role)}.`);
  if (selection.assumeRoles && (selection.profiles?.length ?? 0) > 1) {
    throw new UsageError("--assume-role starts from one profile. Give several profiles or several roles, not both.");
  }
  return selection;
}

export function settingsOf(options: Settings): Settings {
  const parsed = settingsSchema.strip().safeParse(options);
  if (!parsed.success) throw new UsageError(`Invalid option ${firstIssue(parsed.error)}.`);
  return Object.fromEntries(Object.entries(parsed.data).filter(([, value]) => value !== undefined));
}

/** This run's settings over the project's. */
export function completeSettings(given: Settings, { project, isNew }: Folder, jobs: readonly Job[]): Settings {
  const settings = { ...project.settings, ...given };
  if (!isNew && (settings.target ?? "cdktf") !== (project.settings.target ?? "cdktf")) {
    throw new UsageError("A project keeps the --target that it was first written for. Import into a new folder.");
  }
  return settings.backend
    ? { ...settings, backendRegion: settings.backendRegion ?? jobs[0]?.connection.regions[0] }
    : settings;
}
