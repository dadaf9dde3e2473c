import { groupBy, sortedBy } from "../../model/collections";
import { countsOf } from "../../model/counts";
import { fullAddress, type Coverage, type Placed, type Project, type Topology } from "../../model/project";
import { attention } from "./attention";
import { coverageSection } from "./coverage";
import { diagrams } from "./diagram";
import { handoverSection } from "./handover";
import { code, prose, section, table, type Row } from "./markdown";
import { migrationRows, migrationSection } from "./migration";

/** Code hosts stop rendering Markdown at about half a megabyte. */
const rowsPerPage = 1500;

interface Listing {
  readonly title: string;
  readonly header: readonly string[];
  readonly rows: readonly Row[];
}

/** REPORT.md, and for a large account the pages of its ledger. */
export function renderReport(
  project: Project,
  topologies: readonly Topology[],
  coverage: Coverage,
  fileOf: (resource: Placed) => string,
): Map<string, string> {
  const { imported, skipped, unsupported, failed } = countsOf(project);
  const stacks = [...groupBy(project.resources, ({ stack }) => stack)].map(([stack, { length }]) => [
    code(stack),
    length,
  ]);
  const needsAttention = attention(project);
  const files = new Map<string, string>();

  const rows = migrationRows(project);
  const oldAddresses = {
    title: "Old addresses",
    header: ["File", "Old address", "Status", "New address", "Why"],
    rows,
  };
  const listings = [...(rows.length > 0 ? [oldAddresses] : []), ...ledgerListings(project, fileOf)];
  const fits = project.resources.length + project.ledger.length + rows.length <= rowsPerPage;
  const ledger = fits
    ? listings.flatMap(({ title, header, rows }) => [`### ${title}`, table(header, rows)])
    : [pages(listings, files)];

  const sections = [
    "# Import report",
    table(["Imported", "Skipped", "Unsupported", "Failed"], [[imported, skipped, unsupported, failed]]),
    ...(stacks.length > 0 ? [table(["Stack", "Resources"], stacks)] : []),
    "## Needs attention",
    ...(needsAttention.length > 0 ? needsAttention : ["Nothing."]),
    ...migrationSection(project),
    ...handoverSection(project),
    ...section("## Networks", topologies, "An arrow points at what a resource uses.", ...diagrams(topologies)),
    ...coverageSection(coverage, files),
    "## Ledger",
    "Every object that was seen.",
    ...ledger,
  ];
  return files.set("REPORT.md", `${sections.join("\n\n")}\n`);
}

function ledgerListings({ resources, ledger }: Project, fileOf: (resource: Placed) => string): Listing[] {
  const imported = [
    ...groupBy(
      sortedBy(resources, (one) => `${one.stack} ${fullAddress(one)}`),
      ({ stack }) => stack,
    ),
  ].map(([stack, members]) => ({
    title: `Imported into ${stack}`,
    header: ["Address", "Id", "File"],
    rows: members.map((one) => [
      code(fullAddress(one)),
      code(one.importId),
      prose(fileOf(one) + (one.providerRead ? " (provider-read)" : "")),
    ]),
  }));
  const others = [...groupBy(ledger, ({ account, region }) => `${account} ${region}`)].map(([where, entries]) => ({
    title: `Not imported from ${prose(where)}`,
    header: ["Type", "Id", "Status", "Owner", "Why"],
    rows: entries.map(({ type, id, status, owner = "", reason }) => [
      code(type),
      code(id),
      status,
      prose(owner),
      prose(reason),
    ]),
  }));
  return [...imported, ...others];
}

/** Adds the ledger's pages to `files`, and gives the list that links them. */
function pages(listings: readonly Listing[], files: Map<string, string>): string {
  return listings
    .flatMap(({ title, header, rows }) =>
      Array.from({ length: Math.ceil(rows.length / rowsPerPage) }, (_, n) => {
        const heading = n > 0 ? `${title}, page ${n + 1}` : title;
        const path = `report/${heading.toLowerCase().replace(/[^a-z\d]+/g, "-")}.md`;
        const part = rows.slice(n * rowsPerPage, (n + 1) * rowsPerPage);
        files.set(path, `# ${heading}\n\n${table(header, part)}\n`);
        return `- [${heading}](${path}): ${part.length}`;
      }),
    )
    .join("\n");
}
