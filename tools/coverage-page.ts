import { generatorIndex } from "../generators/index.generated";
import { replacements, retiredServices, terraformerServices } from "../generators/terraformer/services";
import { defaultCatalog } from "../src/catalog/catalog";
import { code, prose, table, type Row } from "../src/code/report/markdown";
import { supportedTypes, type SupportedType } from "../src/commands/types";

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
    return [support, matching.length, matching.filter(({ provenBy }) => provenBy === "plan").length];
  };
  const header = ["Service", "Type", "Support", "Proven by", "Note"];

  return `# Coverage

\`npm run refresh\` writes this page from the generators and the latest whole test run. Nothing has run on real AWS.

${table(["Support", "Types", "Proven by a plan"], [count("full"), count("provider-read"), count("not importable")])}

- **full**: a generator maps every argument from the SDK's replies. A plain \`import\` takes these.
- **provider-read**: a generator lists the objects and the provider reads each, so Terraform is needed. They are taken when
  their service or type is named, or with \`--resources '*'\`. [Any other type](any-type.md) can be named with \`--id\`.
- **not importable**: the objects are listed in the report, and get no code.
- **plan**: a test imports the type, gets a real plan of imports only, and checks the config's values. Where the emulator
  lacks a type or a setting, the scan and the provider both read replies that the tests supply.
- **replies**: the generator has only been run on recorded or stubbed replies.

## terraformer's types

${table(header, theirs)}

## Types that terraformer lacks

${table(header, ours)}
`;
}
