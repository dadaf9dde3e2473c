import { compareVersions, newestCatalog } from "../../catalog/catalog";
import { ReimportError } from "../../model/errors";
import type { Listener } from "../../model/events";
import type { Catalog } from "../../model/schema";
import { appAround, catalogUpTo } from "../app/open-app";
import type { Folder } from "../folder/folder";

/** The catalog that an upgrade leads to. A project in a hand-written app can go only as far as the app has gone. */
export async function catalogToReach(folder: Folder, listener: Listener): Promise<Catalog> {
  const app = await appAround(folder, listener);
  if (!app) return newestCatalog();
  if (app.target !== "cdktn") {
    throw new ReimportError(
      "upgrade-blocked",
      `Nothing was changed, because the app in ${app.root} uses CDKTF. Move its packages and its own code to CDK Terrain, install them, and upgrade again.`,
    );
  }
  const [present, fitting] = [folder.project.catalog, catalogUpTo(app.root, app.providerVersion)];
  return compareVersions(fitting.providerVersion, present.providerVersion) > 0 ? fitting : present;
}
