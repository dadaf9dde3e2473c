import { knownRegions, looksLikeRegion } from "../../generators/regions";
import { allRegions, type NetworkOptions } from "../aws/connect";
import { firstIssue } from "../files/input";
import { UsageError } from "../model/errors";
import type { Listener } from "../model/events";
import { selectionSchema, settingsSchema, type Selection, type Settings } from "../model/selection";
import { unknownName } from "../model/suggest";
import { refuseEmpty, refuseRetired, selectedEntries } from "../survey/generators";
import { parseIds } from "../survey/ids";
import { selectsByType } from "../survey/scope";
import { checkFilters } from "../survey/select/filter-syntax";

export interface ValidationOptions {
  /** Have the provider validate new and changed resources. It is on, unless CDKTF_REIMPORT_VALIDATE is `0`. */
  readonly validate?: boolean;
}

export function validates({ validate }: ValidationOptions): boolean {
  return validate ?? process.env.CDKTF_REIMPORT_VALIDATE !== "0";
}

export interface ResumeOptions {
  /** Go on from where an unfinished scan of the same selection stopped. With `false`, nothing is kept for that either. */
  readonly resume?: boolean;
}

interface CheckedOptions {
  readonly selection: Selection;
  readonly settings: Settings;
  readonly network: NetworkOptions;
  readonly listener: Listener;
}

/** Divides a command's options by what they are for, and refuses a wrong one before anything is read. */
export function readOptions(options: Selection & Settings & NetworkOptions): CheckedOptions {
  const { endpointUrl, requestTimeout, pace, terraform, onEvent } = options;
  if (endpointUrl && !/^https?:$/.test(URL.parse(endpointUrl)?.protocol ?? "")) {
    throw new UsageError(
      `--endpoint-url takes a URL such as http://127.0.0.1:4566, not ${JSON.stringify(endpointUrl)}.`,
    );
  }
  if (pace !== undefined && !(pace > 0)) {
    throw new UsageError(`The pace must be a number above zero, or Infinity, not ${pace}.`);
  }
  return {
    selection: selectionOf(options),
    settings: settingsOf(options),
    network: { endpointUrl, requestTimeout, pace, terraform, onEvent },
    listener: onEvent ?? (() => undefined),
  };
}

export function selectionOf(options: Selection, { isStored = false } = {}): Selection {
  const parsed = selectionSchema.strip().safeParse(options);
  if (!parsed.success) throw new UsageError(`Invalid option ${firstIssue(parsed.error)}.`);
  const given = Object.entries(parsed.data).filter(([, value]) => (Array.isArray(value) ? value.length > 0 : value));
  const selection: Selection = Object.fromEntries(given);

  if (!isStored) refuseRetired(selection);
  if (!isStored) refuseEmpty(selection);
  const types = selectedEntries(selection).map(({ type }) => type);
  // Stored filters are not checked again: they passed once, and their service may have closed since.
  if (!isStored) checkFilters(selection.filters ?? [], selectsByType({ selection }) ? types : []);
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

function settingsOf(options: Settings): Settings {
  const parsed = settingsSchema.strip().safeParse(options);
  if (!parsed.success) throw new UsageError(`Invalid option ${firstIssue(parsed.error)}.`);
  return Object.fromEntries(Object.entries(parsed.data).filter(([, value]) => value !== undefined));
}
