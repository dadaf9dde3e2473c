import { isAbsolute, relative } from "node:path";
import type { NetworkOptions } from "../aws/connect";
import { catalogForNew } from "../catalog/catalog";
import { UsageError } from "../model/errors";
import type { Migrated } from "../model/other-states";
import { fullAddress } from "../model/project";
import { keyOf } from "../model/resource";
import type { Selection, Settings } from "../model/selection";
import { Folder, withFolder } from "../project/folder/folder";
import type { ImportResult } from "../project/result";
import { surveyProject } from "../project/survey-project";
import { writeSurvey } from "../project/write-survey";
import { isAws } from "../terraform/holdings";
import { mapAddresses, mergeMaps } from "../terraformer/address-map";
import { migratedSelections, regionsOf, selectTree } from "../terraformer/selection";
import { readTree } from "../terraformer/tree";
import { readOptions, selectionOf, validates, type ResumeOptions, type ValidationOptions } from "./options";
import { liveScopes } from "./scopes";

export interface MigrateOptions
  extends
    Pick<Selection, "profiles" | "assumeRoles" | "includeSecureStrings">,
    Settings,
    NetworkOptions,
    ResumeOptions,
    ValidationOptions {
  /** The folder that terraformer wrote. */
  readonly tree: string;
  /** The project's folder: new, empty, or written by an earlier run. */
  readonly out: string;
  /** State files that are not in the tree. */
  readonly states?: readonly string[];
  /** Where to look for resources whose region neither the state nor the code shows. By default the SDK's region. */
  readonly regions?: string[];
  /** Keep the old Terraform names. */
  readonly keepNames?: boolean;
}

export interface MigrateResult extends ImportResult {
  /** One entry for each address of the tree, and one with no `address` for each file that could not be read. */
  readonly migration: readonly (Omit<Migrated, "keys"> & {
    readonly to: readonly { readonly stack: string; readonly address: string }[];
  })[];
}

/** Writes a project that imports what a terraformer tree holds, read again from AWS. The tree is only read. */
export async function migrateTree(options: MigrateOptions): Promise<MigrateResult> {
  const { out, keepNames = false, resume = true, profiles, assumeRoles, includeSecureStrings } = options;
  const { selection, settings, network, listener } = readOptions(options);
  const access = selectionOf({ profiles, assumeRoles, includeSecureStrings });
  const way = relative(options.tree, out);
  if (!/^\.\.($|[\\/])/.test(way) && !isAbsolute(way)) {
    throw new UsageError(`--out ${out} is inside ${options.tree}, which is never changed. Name a folder beside it.`);
  }
  const tree = readTree(options.tree, options.states ?? []);
  const wanted = tree.resources.filter((old) => isAws(old) && !old.dropped);

  const run = async (folder: Folder): Promise<MigrateResult> => {
    const usual = async (): Promise<string[]> =>
      (await liveScopes([access], network)).flatMap(({ connection }) => connection.regions);
    const accounts = await liveScopes(
      [{ ...access, regions: await regionsOf(wanted, selection.regions, usual) }],
      network,
    );
    const withCatalog = accounts.map((account) => ({ ...account, catalog: folder.project.catalog }));
    const { scopes, requests, ledger } = await selectTree(wanted, withCatalog, keepNames, listener);
    const found = await surveyProject(folder, {
      scopes,
      settings,
      validate: validates(options),
      resume,
      network,
      listener,
    });
    const rows = [...tree.failures, ...mapAddresses(tree.resources, requests, found.named)];
    const update = {
      ...found,
      ledger: [...ledger, ...found.ledger],
      selections: migratedSelections(scopes, found.resources),
      migrated: mergeMaps(folder.project.migrated ?? [], rows, tree.files),
    };
    const written = await writeSurvey(folder, update, { listener });

    const places = new Map(new Folder(out).project.resources.map((placed) => [keyOf(placed), placed]));
    const migration = rows.map(({ keys, ...row }) => ({
      ...row,
      to: keys.flatMap((key) => places.get(key) ?? []).map((one) => ({ stack: one.stack, address: fullAddress(one) })),
    }));
    const hasFindings = written.hasFindings || rows.some(({ status }) => status === "failed");
    return { ...written, migration, hasFindings };
  };
  return withFolder(out, run, catalogForNew(settings));
}
