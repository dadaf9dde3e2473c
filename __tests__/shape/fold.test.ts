import { join } from "node:path";
import fc from "fast-check";
import { groupBy } from "../../src/model/collections";
import { keyOf, type Resource } from "../../src/model/resource";
import { argumentAt } from "../../src/model/schema";
import { block, is, map } from "../../src/model/value";
import { mapSites, secretsIn } from "../../src/model/walk";
import { readManifest } from "../../src/project/manifest/manifest";
import { repoRoot } from "../../tools/rig/provision";
import { tempFolder } from "../rig/run";
import { compileErrors, synthesize, unformatted } from "../support/generated";
import { account, filesIn, write } from "../support/resources";
import { synthesisOf } from "../support/styles";
import { awkwardText, hardTexts } from "../support/text";

/** The demo's resources are real configs of many types. Twins are made of them, and then changed at random. */
const originals = readManifest(join(repoRoot, "stacks/reimport.json"))
  .project.resources.filter((one) => one.account === account && secretsIn(one.config).length === 0)
  .map(({ stack, file, address, variable, importFile, ...resource }): Resource => ({
    ...resource,
    region: "us-east-1",
  }));
const services = [...groupBy(originals, ({ service }) => service).values()];

/** The same resources under other names and ids, which still refer to each other. */
function copyOf(resources: Resource[], word: string, to: string): Resource[] {
  const ids = new Set(resources.flatMap(({ importId, exposes }) => [importId, ...Object.values(exposes)]));
  const renamed = (text: string) => (ids.has(text) && word ? `${text}-${word}` : text).replaceAll(account, to);
  const keys = new Map(resources.map((one) => [one, keyOf({ ...one, account: to, importId: renamed(one.importId) })]));
  const byTail = new Map(resources.map((one) => [`${one.type}/${one.importId}`, keys.get(one)]));
  const keyFor = (key = "") => byTail.get(key.split("/").slice(2).join("/"));
  return resources.map((one) => ({
    ...one,
    account: to,
    importId: renamed(one.importId),
    name: one.parent ? one.name : `${word} ${one.name ?? one.type.slice(4)}`,
    parent: keyFor(one.parent),
    after: one.after?.flatMap((key) => keyFor(key) ?? []),
    vpcId: one.vpcId && renamed(one.vpcId),
    exposes: Object.fromEntries(Object.entries(one.exposes).map(([name, value]) => [name, renamed(value)])),
    config: mapSites(one.config, ({ value, at }) =>
      typeof value === "string" && !argumentAt(one, at.argument)?.enum ? renamed(value) : value,
    ),
  }));
}

function estate(seed: number): Resource[] {
  const numbers = fc.sample(fc.noBias(fc.nat({ max: 999_999 })), { seed, numRuns: 20_000 });
  const texts = [...hardTexts, ...fc.sample(awkwardText, { seed, numRuns: 20 }), "10.9.3.0/24", "a-b", "", account];
  let n = 0;
  const below = (limit: number) => numbers[n++ % numbers.length]! % limit;
  const pick = <Item>(items: readonly Item[]) => items[below(items.length)]!;

  const changed = (resource: Resource): Resource => {
    const { fields } = mapSites(resource.config, ({ value, at }) => {
      if (below(60) > 0 || typeof value === "object") return value;
      const members = at.inJson ? undefined : argumentAt(resource, at.argument)?.enum;
      if (typeof value === "number") return value + 1;
      return members ? pick(members) : pick([pick(texts), value + pick(texts), `${pick(texts)}-${value}`]);
    });
    const optional = Object.keys(fields).filter((name) => !argumentAt(resource, name)?.required);
    const { [below(25) === 0 ? pick(optional) : ""]: dropped, ...kept } = fields;
    if (is(kept.tags, "map") && below(20) === 0) kept.tags = map([...kept.tags.entries, ["Zed", pick(texts)]]);
    return { ...resource, config: block(kept) };
  };
  const someServices = (count: number) => [...new Set(Array.from({ length: count }, () => pick(services)))].flat();
  const id = (digit: number) => String(digit).repeat(12);
  const accounts = (resources: Resource[], digits: number[]) =>
    digits.flatMap((digit) =>
      copyOf(resources, "", id(digit)).filter((one) => one.parent === undefined || below(30) > 0),
    );
  const alike = (resources: Resource[]) =>
    ["orders", "billing", "late_fees"].flatMap((word) => copyOf(resources.slice(0, 12), word, account));

  return [
    ...accounts(someServices(10), [2, 3]),
    ...accounts([...someServices(3), ...alike(someServices(2))], [4, 5, 6]),
    ...accounts(Array.from({ length: 4 }, () => alike(someServices(1))).flat(), [7]),
  ].map(changed);
}

// FOLD_SEEDS=2,3,4 tries others.
test.each((process.env.FOLD_SEEDS ?? "1").split(",").map(Number))(
  "folded and flat code synthesize the same values at the same addresses, with seed %i",
  async (seed) => {
    const resources = estate(seed);
    const accounts = [...new Set(resources.map((one) => one.account))].map((id) => ({ id, partition: "aws" }));
    const [flat, folded] = (["flat", "folded"] as const).map((style) => {
      const directory = join(tempFolder(), style);
      write(directory, resources, { accounts, settings: { style } });
      return directory;
    }) as [string, string];

    const stack = `${accounts[0]!.id}-us-east-1`;
    const [errors] = await Promise.all([compileErrors(folded), synthesize(flat, stack), synthesize(folded, stack)]);
    expect(errors).toBe("");
    expect(synthesisOf(folded)).toEqual(synthesisOf(flat));
    expect(await unformatted(folded)).toBe("");

    // The comparison means little unless the estate was folded in every way.
    const files = filesIn(folded);
    const code = Object.entries(files).flatMap(([path, text]) => (/^(constructs|stacks)\//.test(path) ? text : []));
    expect(Object.keys(files)).toContain("constructs/account.ts");
    expect(code.filter((text) => text.includes("extends Construct")).length).toBeGreaterThan(1);
    expect(code.join("")).toMatch(/for \(const|mapRows\(/);
  },
);
