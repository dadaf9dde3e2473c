/**
 * What a bug report needs, and nothing of the account. It is safe by construction: besides versions, every word in it
 * is one of this tool's codes, or a name that the catalog has.
 */
import { readFileSync } from "node:fs";
import { packageFile } from "../files/package-file";
import { groupBy, sortedBy } from "../model/collections";
import type { Project } from "../model/project";
import { typeOfListing } from "../model/resource";
import type { Arguments, Catalog } from "../model/schema";
import type { Terraform } from "../terraform/plan";
import { run } from "../terraform/run";
import type { Problem } from "./problem";

export const bugReportFormat = "cdktf-reimport bug report";

interface Item {
  readonly type?: string;
  readonly path?: string;
  readonly kind: string;
  readonly obstacle?: string;
}

export async function bugReport(
  project: Project,
  problems: readonly Problem[],
  { binary }: Terraform,
): Promise<string> {
  const { catalog, corrections, resources } = project;
  const { stdout } = await run(binary, ["version"], { env: { CHECKPOINT_DISABLE: "1" } });
  const { version }: { version: string } = JSON.parse(readFileSync(packageFile("package.json"), "utf8"));
  const item = (type: string | undefined, path: string | undefined, kind: string): Item =>
    type && catalog.types.has(type) ? { type, path: path && knownPart(catalog, type, path), kind } : { kind };

  const report = {
    format: bugReportFormat,
    formatVersion: 1,
    versions: {
      tool: version,
      provider: catalog.providerVersion,
      terraform: /^(Terraform|OpenTofu) v\d+\.\d+\.\d+/m.exec(stdout)?.[0],
      node: process.versions.node,
      platform: process.platform,
    },
    corrections: counted([
      ...corrections.map((one) => item(typeOfListing(one.key), "argument" in one ? one.argument : undefined, one.kind)),
      ...resources.flatMap(({ type, omissions = [] }) =>
        omissions.flatMap(({ code, path }) =>
          code === "inexpressible" || code === "respelt" ? item(type, path, code) : [],
        ),
      ),
    ]),
    problems: counted(
      problems.flatMap(({ code, address = "", argument, arguments: changes = [], obstacle }) => {
        const type = address.split(".").find((part) => catalog.types.has(part));
        const paths = changes.length > 0 ? changes.map(({ path }) => path) : [argument];
        return paths.map((path) => ({ ...item(type, path, code), obstacle }));
      }),
    ),
  };
  return `${JSON.stringify(report, null, 2)}\n`;
}

/** A path up to its first step that is no argument, such as a map's key. Indexes are left out. */
function knownPart(catalog: Catalog, type: string, path: string): string | undefined {
  let fields: Arguments = catalog.schemaOf(type).arguments;
  const known: string[] = [];
  for (const step of path.split(/[.[\]]+/).filter((step) => !/^\d*$/.test(step))) {
    if (!Object.hasOwn(fields, step)) break;
    known.push(step);
    fields = fields[step]?.fields ?? {};
  }
  return known.join(".") || undefined;
}

function counted(items: readonly Item[]): object[] {
  const alike = groupBy(items, (item) => JSON.stringify(item));
  return sortedBy(alike, ([text]) => text).map(([, same]) => ({ ...same[0], count: same.length }));
}
