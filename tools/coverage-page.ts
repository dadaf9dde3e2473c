import { generatorIndex } from "../generators/index.generated";
import { leftOutTypes } from "../generators/tables/left-out";
import { replacements, retiredServices, terraformerServices } from "../generators/terraformer/services";
import { defaultCatalog } from "../src/catalog/catalog";
import { code, prose, table, type Row } from "../src/code/report/markdown";
import { emulatorProofs, recordedProofs, supportedTypes, type SupportedType } from "../src/commands/types";

const proofs = ["emulator", "mend", "stand-in", "recording", "model", "replies"];

/** A type may be proven both on the emulator and on recordings. */
function proofsOf({ type, provenBy }: SupportedType): string[] {
  const plans = [emulatorProofs[type]?.on, type in recordedProofs ? "recording" : undefined].flatMap(
    (one) => one ?? [],
  );
  return plans.length > 0 || !provenBy ? plans : [provenBy];
}

function unreadNote(type: string): string {
  const { unread } = emulatorProofs[type] ?? {};
  return unread ? `Unread: ${unread.map(code).join(", ")}` : "";
}

/** docs/coverage.md, from the generators and from what the tests last proved. */
export async function coveragePage(): Promise<string> {
  const types = supportedTypes();
  const byType = new Map(types.map((entry) => [entry.type, entry]));
  const generators = await Promise.all(
    generatorIndex.filter(({ kind }) => kind === "unimportable").map((entry) => entry.load()),
  );
  const reasons = new Map(generators.map(({ type, unimportable = "" }) => [type, unimportable]));
  const known = defaultCatalog.types;
  const terraformers = new Set([...terraformerServices.values()].flat());

  const cells = (entry: SupportedType): Row => [
    entry.support,
    proofsOf(entry).join(", "),
    prose(reasons.get(entry.type) ?? "") || unreadNote(entry.type),
  ];
  const theirs = [...terraformerServices].flatMap(([service, written]) =>
    written.map((type): Row => {
      const replacement = replacements.find((one) => one.service === service && one.type === type);
      const here = byType.get(replacement?.by[0] ?? type);
      if (!here) {
        const support = known.has(type) ? "only with `--id`" : "not importable";
        return [code(service), code(type), support, "", prose(retiredServices.get(service) ?? "")];
      }
      const note = replacement && `Imported as ${replacement.by.map(code).join(" and ")}: ${prose(replacement.reason)}`;
      return [code(service), code(type), ...(note ? [...cells(here).slice(0, 2), note] : cells(here))];
    }),
  );
  const ours = types
    .filter(({ type }) => !terraformers.has(type))
    .map((entry) => [code(entry.service), code(entry.type), ...cells(entry)]);
  const count = (support: SupportedType["support"]): Row => {
    const matching = [...byType.values()].filter((entry) => entry.support === support);
    const provenBy = proofs.map((proof) => matching.filter((entry) => proofsOf(entry).includes(proof)).length);
    return [support, matching.length, ...provenBy];
  };
  const header = ["Service", "Type", "Support", "Proven by", "Note"];
  const importable = [...known].filter((type) => defaultCatalog.schemaOf(type).importable);
  const unread = types.filter(({ type }) => unreadNote(type)).length;
  const leftOut = leftOutTypes();
  const left = importable.filter((type) => leftOut.has(type)).sort();

  return `# Coverage

\`npm run refresh\` writes this page from the generators, the latest whole test run and the stored results of
\`npm run prove-listed\` and \`npm run recordings\`. Nothing has run on real AWS.

The provider can import ${importable.length} of its ${known.size} types. A scan finds ${importable.length - left.length} of those, and
[${left.length} are left out](#types-that-are-left-out).

${table(["Support", "Types", ...proofs], [count("full"), count("provider-read"), count("not importable")])}

The support says how a type is read:

- **full**: a generator maps every argument from the SDK's replies. \`--types full\` takes only these.
- **provider-read**: a generator lists the objects and the provider reads each, so Terraform is needed.
- **not importable**: the objects are listed in the report, and get no code.

The other columns say what proved it. In the first three, a test imports the type, gets a real plan of imports only, and
checks the config's values. The rig [measures](testing.md#what-a-proof-rests-on) who answered the reads.

- **emulator**: the emulator alone answered them.
- **mend**: a [mend](testing.md#mends) changed a request or a reply, for both the scan and the provider. That part of the
  proof rests on our own reading of AWS's documentation.
- **stand-in**: a mend made or listed the object in the emulator's place, so the whole proof rests on that reading.
- **recording**: at least one object [recorded from a real account](recordings.md) planned clean. Its values were not
  checked. A type may count here and in one of the first three.
- **model**: no plan has run. A test checks the type's calls, fields and paging against AWS's service model. Its import id
  was compared with the provider's documentation by a language model, and not by a test.
- **replies**: no plan has run. The generator has only been run on stubbed replies.

A note that starts with "Unread" names the arguments that the proving plan ignored because the provider read no value for
them. Either AWS never returns them, or the emulator does not. The proof says nothing of those arguments. ${unread} types have
such a note.

## terraformer's types

${table(header, theirs)}

## Types that terraformer lacks

${table(header, ours)}

## Types that are left out

A scan does not look for these. Each can still be [named with \`--id\`](any-type.md).

${table(
  ["Type", "Reason"],
  left.map((type) => [code(type), prose(leftOut.get(type) ?? "")]),
)}
`;
}
