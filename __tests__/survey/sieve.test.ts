import { generatorIndex } from "../../generators/index.generated";
import { openSnapshot } from "../../src/aws/snapshot";
import { defaultCatalog } from "../../src/catalog/catalog";
import { packageFile } from "../../src/files/package-file";
import { sortedBy } from "../../src/model/collections";
import { entryKey } from "../../src/model/ledger";
import { keyOf, lastingKey, type Resource } from "../../src/model/resource";
import type { Selection } from "../../src/model/selection";
import { tagsOf } from "../../src/model/tags";
import { mayBeInVpc, mayHaveTags } from "../../src/survey/select/early-conditions";
import { Sieve } from "../../src/survey/select/sieve";
import { survey } from "../../src/survey/survey";

// Loading the rows would be most of this file's cost. provider-quality.test.ts selects among them.
jest.mock("../../generators/index.generated", () => {
  const index = jest.requireActual("../../generators/index.generated");
  return { ...index, generatorIndex: index.generatorIndex.filter(({ isRow }) => !isRow) };
});

type Name = "account" | "shop";

async function surveyed(name: Name, selection: Selection, holds: readonly Resource[] = []) {
  const connection = openSnapshot(packageFile("demo", `${name}.snapshot.json`));
  const found = await survey({
    scopes: [{ connection, catalog: defaultCatalog, selection: { types: "full", ...selection } }],
    held: new Set(holds.map(lastingKey)),
    listener: () => undefined,
  });
  const calls = await connection.session.recording();
  const count = (operation: string) => calls.filter((call) => call.operation === operation).length;
  return { ...found, resources: sortedBy(found.resources, keyOf), calls, count };
}

async function unsifted(name: Name, selection: Selection, holds?: readonly Resource[]) {
  const spy = jest.spyOn(Sieve, "for").mockReturnValue(undefined);
  return surveyed(name, selection, holds).finally(() => spy.mockRestore());
}

const all: Record<string, Resource[]> = {};
const ofType = (name: Name, type: string) => all[name]!.filter((one) => one.type === type);

beforeAll(async () => {
  for (const name of ["account", "shop"] as const) all[name] = (await surveyed(name, {})).resources;
});

test.each(["account", "shop"] as const)(
  "in the demo's %s, judging early takes what reading all would",
  async (name) => {
    // One tag for each set of types that have it, so that those which only a child has are among them.
    const tagged = all[name]!.flatMap(({ type, config }) => [...tagsOf(config)].map((tag) => [tag.join("="), type]));
    const typesOf = (tag: string) => [...new Set(tagged.filter(([one]) => one === tag).map(([, type]) => type))].join();
    const tags = [...new Map(tagged.map(([tag]) => [typesOf(tag!), tag!])).values()];
    const common = sortedBy(tags, (tag) => String(1e6 - typesOf(tag).length)).slice(0, 3);
    const ofChildren = tags.filter((tag) => all[name]!.some((one) => one.parent && one.type === typesOf(tag)));
    const vpcs = ofType(name, "aws_vpc").map(({ importId }) => importId);
    const [queue, group] = [ofType(name, "aws_sqs_queue")[0]!, ofType(name, "aws_cloudwatch_log_group")[0]!];
    const selections: Selection[] = [
      ...vpcs.slice(0, 3).map((vpc) => ({ vpcs: [vpc] })),
      ...[...common, ...ofChildren.slice(0, 2)].map((tag) => ({ tags: [tag] })),
      { excludeTags: [common[0]!] },
      { vpcs: [vpcs[0]!], tags: [common[0]!] },
      { vpcs, resources: ["lambda", "ecs", "aws_lb_listener"] },
      { filters: [`sqs_queue='${queue.importId}'`] },
      { filters: [`Name=id;Value='${group.exposes.arn}'`] },
      { ids: [`${group.type}=${group.exposes.arn}`, `${queue.type}=${queue.importId}`] },
    ];
    let taken = 0;
    for (const selection of selections) {
      const [early, late] = [await surveyed(name, selection), await unsifted(name, selection)];
      expect([selection, early.resources.map(keyOf)]).toEqual([selection, late.resources.map(keyOf)]);
      expect(early.resources).toEqual(late.resources);
      // What the code can look up is the same.
      expect(sortedBy(early.findables.objects, keyOf)).toEqual(sortedBy(late.findables.objects, keyOf));
      expect(early.calls.length).toBeLessThanOrEqual(late.calls.length);
      const accounted = new Set([...early.ledger.map(entryKey), ...early.resources.map(keyOf)]);
      const roots = new Set(late.seen.filter(({ parent }) => !parent).map(keyOf));
      expect(late.ledger.map(entryKey).filter((key) => roots.has(key) && !accounted.has(key))).toEqual([]);
      taken += early.resources.length;
    }
    expect(taken).toBeGreaterThan(200);
  },
);

test("a VPC needs no detail of a log group, a queue or a bucket, and the ledger says what was left", async () => {
  const { count, ledger } = await surveyed("account", { vpcs: [ofType("account", "aws_vpc")[0]!.importId] });
  const details = ["DescribeSubscriptionFilters", "GetQueueAttributes", "GetBucketTagging", "GetBucketPolicy"];
  expect(details.map(count)).toEqual([0, 0, 0, 0]);
  const queue = ofType("account", "aws_sqs_queue")[0]!;
  expect(ledger).toContainEqual(
    expect.objectContaining({ id: queue.importId, reason: expect.stringMatching(/--vpc/) }),
  );
  expect(ledger).toContainEqual(expect.objectContaining({ type: "left unread", id: "*", code: "unselected" }));
});

test("a tag needs every object's tags, and the children only of those that have it", async () => {
  const { count } = await surveyed("account", { tags: ["NobodyHasThis"] });
  expect(count("GetBucketTagging")).toBeGreaterThan(1);
  expect(["GetBucketPolicy", "DescribeSubscriptionFilters"].map(count)).toEqual([0, 0]);
});

test("an object that is named by its id is the only one of its type that is read", async () => {
  const [queue, ...others] = ofType("shop", "aws_sqs_queue");
  const { count, resources } = await surveyed("shop", { ids: [`aws_sqs_queue=${queue!.importId}`] });
  expect([others.length > 0, count("ListQueueTags"), resources]).toEqual([true, 1, [queue]]);
});

test("what the project holds is read although it matches nothing, and only what AWS lacks is gone", async () => {
  // A child without its parent, so that nothing leads the scan to it.
  const [setting] = ofType("account", "aws_s3_bucket_versioning");
  const [queue] = ofType("account", "aws_sqs_queue");
  const deleted = { ...setting!, importId: "deleted", parent: undefined, exposes: {} };
  const { resources, isGone } = await surveyed("account", { tags: ["NobodyHasThis"] }, [setting!, queue!, deleted]);
  expect(resources).toEqual([setting, queue]);
  expect([setting!, queue!, deleted].map(isGone)).toEqual([false, false, true]);
});

test("nothing that was left unread counts as gone", async () => {
  const { isGone, resources } = await surveyed("account", { vpcs: ["vpc-0"] });
  expect(resources).toEqual([]);
  const full = all.account!.filter(({ providerRead }) => !providerRead);
  expect(full.filter(isGone).map(keyOf)).toEqual([]);
  expect(full.filter((one) => isGone(one) === undefined).length).toBeGreaterThan(20);
});

test("no generator gives tags or a VPC to objects that the early judgement takes to have none", async () => {
  const generators = await Promise.all(generatorIndex.map((entry) => entry.load()));
  const giving = (member: RegExp, some: typeof generators) => {
    expect(some.length).toBeGreaterThan(50);
    return some.filter(({ identify }) => member.test(String(identify))).map(({ type }) => type);
  };
  const untagged = generators.filter((one) => !mayHaveTags(one, defaultCatalog));
  // A child is taken to be in its parent's VPC, as a database's instance is in its cluster's.
  const unplaced = generators.filter((one) => one.parents ?? !mayBeInVpc(one, defaultCatalog));
  expect([giving(/\btags\b/, untagged), giving(/\bvpcId\b/, unplaced)]).toEqual([[], ["aws_docdb_cluster_instance"]]);
});

test("no listed child makes a VPC's import read every log group, bucket, function or topic", async () => {
  const entries: typeof generatorIndex = jest.requireActual("../../generators/index.generated").generatorIndex;
  const ofServices = entries.filter(({ type }) => /^aws_(cloudwatch_log|s3_bucket|lambda|sns)_/.test(type));
  const children = (await Promise.all(ofServices.map((entry) => entry.load()))).filter(({ parents }) => parents);
  expect(children.map(({ type }) => type)).toContain("aws_cloudwatch_log_transformer");
  expect(children.filter((child) => mayBeInVpc(child, defaultCatalog)).map(({ type }) => type)).toEqual([]);
});
