import { readFileSync } from "node:fs";
import { packageFile } from "../files/package-file";
import type { Catalog, CatalogFile } from "../model/schema";

/** Reads the catalog in one of the package's folders. A service's file is loaded when one of its types is first used. */
function openCatalog(folder: string): Catalog {
  const read = (name: string): string => readFileSync(packageFile(folder, `${name}.json`), "utf8");
  const index: { provider: string; types: string[] } = JSON.parse(read("_index"));
  const services = new Map<string, CatalogFile>();
  const schemas = new Map<string, CatalogFile[string]>();
  return {
    providerVersion: index.provider,
    types: new Set(index.types),
    schemaOf(type) {
      const known = schemas.get(type);
      if (known) return known;
      const service = type.split("_")[1] ?? "";
      const file: CatalogFile = services.get(service) ?? JSON.parse(read(service));
      services.set(service, file);
      const schema = file[type];
      if (!schema) throw new Error(`The catalog has no type ${type}`);
      schemas.set(type, schema);
      return schema;
    },
  };
}

/** What a new project gets, and what the names that users type are checked against. */
export const defaultCatalog = openCatalog("catalog");

/** The catalog of a provider version, if this release has one. */
export function catalogFor(providerVersion: string): Catalog | undefined {
  return [defaultCatalog].find((catalog) => catalog.providerVersion === providerVersion);
}
