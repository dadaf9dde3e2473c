import { generatorIndex } from "../generators/index.generated";
import { leftOutTypes } from "../generators/tables/left-out";
import { replacements, retiredServices, terraformerServices } from "../generators/terraformer/services";
import { defaultCatalog } from "../src/catalog/catalog";
import { code, prose, table, type Row } from "../src/code/report/markdown";
import { supportedTypes, type SupportedType } from "../src/commands/types";

const proofs = ["plan", "stand-in", "model", "replies"] as const;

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

  const cells = ({ type, support, provenBy }: SupportedType): Row => [
    support,
    provenBy ?? "",
    prose(reasons.get(type) ?? ""),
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
    const provenBy = proofs.map((proof) => matching.filter((entry) => entry.provenBy === proof).length);
    return [support, matching.length, ...provenBy];
  };
  const header = ["Service", "Type", "Support", "Proven by", "Note"];
  const importable = [...known].filter((type) => defaultCatalog.schemaOf(type).importable);
  const leftOut = leftOutTypes();
  const left = importable.filter((type) => leftOut.has(type)).sort();

  return `# Coverage

\`npm run refresh\` writes this page from the generators, the latest whole test run and the stored results of
\`npm run prove-listed\`. Nothing has run on real AWS.

The provider can import ${importable.length} of its ${known.size} types. A scan finds ${importable.length - left.length} of those, and
[${left.length} are left out](#types-that-are-left-out).

${table(["Support", "Types", ...proofs], [count("full"), count("provider-read"), count("not importable")])}

The support says how a type is read:

- **full**: a generator maps every argument from the SDK's replies. \`--types full\` takes only these.
- **provider-read**: a generator lists the objects and the provider reads each, so Terraform is needed.
- **not importable**: the objects are listed in the report, and get no code.

The other columns say what proved it:

- **plan**: a test imports the type from the emulator, gets a real plan of imports only, and checks the config's values.
  Where the emulator lacks a setting, a [mend](testing.md#mends) supplies it to both the scan and the provider.
- **stand-in**: the same, but a mend made or listed the object in the emulator's place, so the proof rests on our own
  reading of AWS's documentation. Only \`npm run prove-listed\` tells the two apart. A type that another test proves counts
  as **plan**, even where a mend stands in for it.
- **model**: no plan has run. A test checks the type's calls, fields and paging against AWS's service model. Its import id
  was compared with the provider's documentation by a language model, and not by a test.
- **replies**: no plan has run. The generator has only been run on recorded or stubbed replies.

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
