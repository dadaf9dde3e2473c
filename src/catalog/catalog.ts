import { readdirSync, readFileSync } from "node:fs";
import { packageFile } from "../files/package-file";
import type { Catalog, CatalogFile, TypeSchema } from "../model/schema";
import type { Settings } from "../model/selection";

/** The provider that CDKTF's last bindings were made from. It has the oldest catalog, and the only whole one. */
export const FIRST_PROVIDER = "6.25.0";

export function compareVersions(a: string, b: string): number {
  return a.localeCompare(b, "en", { numeric: true });
}

/** The provider versions that this release has a catalog of, oldest first. */
export function providerVersions(): string[] {
  return readdirSync(packageFile("catalog", "aws"))
    .filter((name) => /^\d/.test(name))
    .sort(compareVersions);
}

/**
 * Reads one version's folder, which holds only the types that differ from the version before it.
 * A service's file is loaded when one of its types is first used.
 */
function openCatalog(providerVersion: string, previous?: Catalog): Catalog {
  const folder = packageFile("catalog", "aws", providerVersion);
  const read = (name: string): string => readFileSync(`${folder}/${name}.json`, "utf8");
  const index: { types: string[]; removed?: string[] } = JSON.parse(read("_index"));
  const own = new Set(index.types);
  const types = previous
    ? new Set([...previous.types, ...own].filter((type) => !index.removed?.includes(type)).sort())
    : own;
  const services = new Map<string, CatalogFile>();
  const schemas = new Map<string, TypeSchema>();

  function load(type: string): TypeSchema | undefined {
    if (!own.has(type)) return types.has(type) ? previous?.schemaOf(type) : undefined;
    const service = type.split("_")[1] ?? "";
    const file: CatalogFile = services.get(service) ?? JSON.parse(read(service));
    services.set(service, file);
    return file[type];
  }

  return {
    providerVersion,
    types,
    schemaOf(type) {
      const schema = schemas.get(type) ?? load(type);
      if (!schema) throw new Error(`The catalog of provider ${providerVersion} has no type ${type}`);
      schemas.set(type, schema);
      return schema;
    },
  };
}

/** The catalog of a project for CDKTF, which is the default. */
export const defaultCatalog = openCatalog(FIRST_PROVIDER);

const opened = new Map([[FIRST_PROVIDER, defaultCatalog]]);

/** The catalog of a provider version, if this release has one. */
export function catalogFor(providerVersion: string): Catalog | undefined {
  const known = opened.get(providerVersion);
  if (known) return known;
  const versions = providerVersions();
  const previous = versions[versions.indexOf(providerVersion) - 1];
  if (!previous) return undefined;
  const catalog = openCatalog(providerVersion, catalogFor(previous));
  opened.set(providerVersion, catalog);
  return catalog;
}

/** The catalog of a new project for CDK Terrain, and the one that `upgrade` moves a project to. */
export function newestCatalog(): Catalog {
  return catalogFor(providerVersions().at(-1) ?? FIRST_PROVIDER) ?? defaultCatalog;
}

/** The catalog that a new project gets. */
export function catalogForNew({ target }: Settings): Catalog {
  return target === "cdktn" ? newestCatalog() : defaultCatalog;
}
