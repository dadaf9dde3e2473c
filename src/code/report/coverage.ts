import { groupBy, sortedBy } from "../../model/collections";
import type { Coverage } from "../../model/project";
import { code, prose, section, table } from "./markdown";

const page = "report/not-looked-for.md";

/** Says how far the report can be trusted to be whole, and adds to `files` the page that names the other types. */
export function coverageSection(
  { lookedFor, unselected, misses, unlisted }: Coverage,
  files: Map<string, string>,
): string[] {
  const services = sortedBy(
    groupBy(unselected, ({ service }) => service),
    ([service]) => service,
  );
  const reasons = sortedBy(Object.entries(unlisted), ([type]) => type);
  const partial = sortedBy(Object.entries(misses), ([type]) => type);
  const sections = [
    "# Types that were not looked for",
    ...section(
      "## Not selected",
      unselected,
      `An import with ${code("--all")} looks for these too.`,
      table(
        ["Service", "Types"],
        services.map(([service, all]) => [code(service), all.map(({ type }) => code(type)).join(", ")]),
      ),
    ),
    ...section(
      "## Looked for in part",
      partial,
      `${code("--id TYPE=IMPORT_ID")} imports an object that the listing does not find, if the provider has an id for it.`,
      table(
        ["Type", "Not found"],
        partial.map(([type, missed]) => [code(type), prose(missed)]),
      ),
    ),
    "## Never listed",
    `${code("--id TYPE=IMPORT_ID")} imports one of these.`,
    table(
      ["Type", "Why"],
      reasons.map(([type, reason]) => [code(type), prose(reason)]),
    ),
  ];
  files.set(page, `${sections.join("\n\n")}\n`);
  return [
    "## What was looked for",
    `The project's selections look for ${lookedFor} types, in their own regions and within their own filters. ` +
      `[${unselected.length + reasons.length} other types were not looked for](${page}), so their objects may exist unseen. ` +
      (partial.length > 0 ? "That page also names the types that were looked for only in part. " : "") +
      "An import of everything also asks the Resource Groups Tagging API, which knows of those that have tags.",
  ];
}
