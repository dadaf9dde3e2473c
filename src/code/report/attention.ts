import { groupBy, sortedBy } from "../../model/collections";
import { describeCorrection } from "../../model/correction";
import type { LedgerEntry } from "../../model/ledger";
import { notesOf } from "../../model/omission";
import { fullAddress, type Placed, type Project } from "../../model/project";
import { keyOf } from "../../model/resource";
import { code, prose, section, shortTable, type Row } from "./markdown";
import { secretsSection } from "./secrets";

const maxAddresses = 10;

/** What a reviewer should look at before the ledger. */
export function attention(project: Project): string[] {
  const entries = (status: LedgerEntry["status"]): Row[] =>
    project.ledger
      .filter((entry) => entry.status === status)
      .map(({ account, region, type, id, reason }) => [
        prose(`${account} ${region}`),
        code(type),
        code(id),
        prose(reason),
      ]);
  const [failed, unsupported] = [entries("failed"), entries("unsupported")];
  const goneKeys = new Set(project.gone);
  const gone = project.resources.filter((resource) => goneKeys.has(keyOf(resource)));
  const held = project.heldBack.flatMap(({ path, changes }) => changes.map((change) => [code(path), prose(change)]));
  const notes = noteRows(project.resources);
  const corrections = correctionRows(project);

  return [
    ...section(
      "### Could not be read",
      failed,
      "Mend the cause and import again. An id of `*` stands for a whole listing.",
      shortTable(["Where", "Type", "Id", "Why"], failed),
    ),
    ...section(
      "### Gone from AWS",
      gone,
      "These are still in the code, so a plan fails or creates them again. `import --prune` removes them.",
      shortTable(
        ["Stack", "Address", "Id"],
        gone.map((one) => [code(one.stack), code(fullAddress(one)), code(one.importId)]),
      ),
    ),
    ...section(
      "### Not written, because it conflicts with your edits",
      held,
      shortTable(["File", "What would have changed"], held),
    ),
    ...section("### Not supported", unsupported, shortTable(["Where", "Type", "Id", "Why"], unsupported)),
    ...secretsSection(project),
    ...section(
      "### Corrected by verify --fix",
      corrections,
      "A later import repeats each of these for as long as it fits what AWS holds.",
      shortTable(["Resource", "Correction"], corrections),
    ),
    ...section("### Notes", notes, shortTable(["Note", "Resources"], notes)),
  ];
}

/** Only resources that are still in the code. The ledger covers the others. */
function correctionRows({ corrections, resources }: Project): Row[] {
  const addresses = new Map(corrections.length > 0 ? resources.map((one) => [keyOf(one), fullAddress(one)]) : []);
  return sortedBy(corrections, ({ key }) => key).flatMap((correction) => {
    const address = addresses.get(correction.key);
    return address ? [[code(address), prose(describeCorrection(correction))]] : [];
  });
}

function noteRows(resources: readonly Placed[]): Row[] {
  const noted = resources.flatMap((resource) => notesOf(resource).map((note) => ({ note, resource })));
  return [...groupBy(noted, ({ note }) => note)].map(([note, all]) => {
    const addresses = all.slice(0, maxAddresses).map(({ resource }) => code(fullAddress(resource)));
    return [
      prose(note),
      addresses.join(", ") + (all.length > maxAddresses ? ` and ${all.length - maxAddresses} more` : ""),
    ];
  });
}
