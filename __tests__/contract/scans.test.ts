import { setImmediate } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import fc from "fast-check";
import { groupBy } from "../../generators/kit";
import { callKey, type Call } from "../../src/aws/call";
import { defaultCatalog } from "../../src/catalog/catalog";
import { iamPolicy } from "../../src/commands/iam-policy";
import { entryKey } from "../../src/model/ledger";
import { keyOf } from "../../src/model/resource";
import { argumentAt } from "../../src/model/schema";
import { linksOf } from "../../src/survey/discover/draft";
import { withAncestors } from "../../src/survey/discover/scan";
import type { Tree } from "../rig/tree";
import { thinned, watchFields, without } from "./fields";
import { boundsOf, missingErrorOf, modelOf } from "./models";
import { neededCalls } from "./needed-calls";
import { neededUnseen } from "./needed-unseen";
import { smallPages } from "./pages";
import { failure, invented, recorded, recordedOrInvented } from "./replies";
import { actionOf, calmScans, operationOf, scan, writtenEntries, type Scanned } from "./scan";

// One file, because loading every SDK client is most of the cost.

// Rows have checks of their own, in rows.test.ts, so here "*" and a service's name leave them out.
jest.mock("../../generators/index.generated", () => {
  const index = jest.requireActual("../../generators/index.generated");
  return { ...index, generatorIndex: index.generatorIndex.filter(({ isRow }) => !isRow) };
});

const fullTypes = writtenEntries.filter(({ kind }) => kind === "full").map(({ type }) => type);
let calm: Map<string, Scanned>;
let whole: Scanned;

beforeAll(async () => {
  calm = await calmScans();
  whole = await scan(["*"], recordedOrInvented);
});

const distinct = <Item>(items: Item[]) => [...new Set(items)].sort();
/** Every scan makes this call, so one scan that disturbs it is enough. */
const ownCalls = (type: string) =>
  calm
    .get(type)!
    .calls.filter(({ operation }) => operation !== "ListStacks" || /^aws_(vpc|cloudformation_stack)$/.test(type));

test("the recording holds nearly every full type, and reads with no failure", async () => {
  const { resources, ledger, failures } = await scan(fullTypes, recorded);
  expect(failures).toEqual([]);
  const seen = new Set([...resources, ...ledger].map(({ type }) => type));
  expect(fullTypes.filter((type) => !seen.has(type)).length).toBeLessThan(10);
});

test("the order in which replies arrive changes nothing", async () => {
  for (const seed of [1, 2, 3]) {
    const turns = fc.sample(fc.integer({ min: 0, max: 30 }), { seed, numRuns: whole.calls.length, unbiased: true });
    const { resources, ledger } = await scan(["*"], async (call) => {
      for (let left = turns.pop()!; left > 0; left--) await setImmediate();
      return recordedOrInvented(call);
    });
    expect(ledger).toEqual(whole.ledger);
    expect(resources).toEqual(whole.resources);
  }
});

test("the guard refuses no call of any generator, and each only reads", () => {
  expect(whole.failures.filter(({ reason }) => reason.startsWith("Refused"))).toEqual([]);
  expect(distinct(whole.calls.map(({ operation }) => /^[A-Z][a-z]+/.exec(operation)![0]))).toEqual([
    "Describe",
    "Get",
    "List",
    "Search",
  ]);
});

describe("paging", () => {
  test("every token is followed, and small and empty pages give the same result", async () => {
    const pages = smallPages(recordedOrInvented);
    const paged = await scan(["*"], pages.answer);
    expect(pages.unfollowed()).toEqual([]);
    expect(paged.ledger).toEqual(whole.ledger);
    expect(paged.resources).toEqual(whole.resources);
    expect(distinct(paged.calls.map(operationOf))).toEqual(distinct(whole.calls.map(operationOf)));
    expect(pages.operations.size).toBeGreaterThan(200);
  });

  test("a stream's tags page by their last key", async () => {
    const Tags = ["a", "b", "c"].map((Key) => ({ Key, Value: Key }));
    const { resources } = await scan(["aws_kinesis_stream"], (call) => {
      if (call.operation !== "ListTagsForStream") return recorded(call);
      const next = Tags.findIndex(({ Key }) => Key === (call.input as Tree).ExclusiveStartTagKey) + 1;
      return { output: { Tags: [Tags[next]], HasMoreTags: next < 2 } };
    });
    expect(resources[0]!.config.fields.tags).toMatchObject({ entries: Tags.map(({ Key }) => [Key, Key]) });
  });

  test("page sizes and batches keep to the API's limits, however much is listed", async () => {
    const takesBatch = (call: Call) =>
      Object.entries(call.input).some(([name, value]) => Array.isArray(value) && boundsOf(modelOf(call)!, name).max);
    const batching = [...calm.keys()].filter((type) => ownCalls(type).some(takesBatch));
    // A long listing of roots, and of the first one's children.
    const crowded = await scan(batching, (call) => {
      const parent = /-(\d+)"/.exec(JSON.stringify(call.input))?.[1];
      return invented(
        call,
        parent === undefined ? 101 : parent === "0" && /^List|Listeners|Rules/.test(call.operation) ? 21 : 1,
      );
    });

    const broken = [];
    const filled = [];
    for (const call of [...whole.calls, ...crowded.calls].filter(modelOf)) {
      for (const [name, value] of Object.entries(call.input)) {
        const size = Array.isArray(value) ? value.length : /^max|limit|size|perpage/i.test(name) ? Number(value) : NaN;
        if (Number.isNaN(size)) continue;
        // To many APIs an empty list means "all".
        const { min = 1, max = Infinity } = boundsOf(modelOf(call)!, name);
        if (size < Math.max(min, 1) || size > max) broken.push(`${operationOf(call)} ${name}: ${size}`);
        if (Array.isArray(value) && size === max && size > 1) filled.push(operationOf(call));
      }
    }
    expect(distinct(broken)).toEqual([]);
    expect(distinct(filled)).toEqual(
      expect.arrayContaining([
        "ECS DescribeClusters",
        "ECS DescribeServices",
        "Elastic Load Balancing DescribeTags",
        "Elastic Load Balancing v2 DescribeTags",
        "Route 53 ListTagsForResources",
        "SSM GetParameters",
      ]),
    );
  });
});

/** What a disturbed scan wrote differently from the calm one. An optional call may change names and links, and spell out AWS's key. */
function altered(disturbed: Scanned, before: Scanned, isOptional: boolean): string[] {
  const values = ({ config: { fields }, ignore }: Tree) =>
    [Object.entries(ignore ?? {}), Object.entries(fields)].map((entries) =>
      entries.filter(([name]) => !name.endsWith("kms_key_id")),
    );
  const compared = (resource: object) => (isOptional ? values(resource) : resource);
  const bodies = new Map(before.resources.map((resource) => [keyOf(resource), compared(resource)]));
  return disturbed.resources.filter((one) => !isDeepStrictEqual(compared(one), bodies.get(keyOf(one)))).map(keyOf);
}

/** These only spare other calls, so that losing one loses nothing. */
const shortcuts = ["Lambda ListCodeSigningConfigs"];

test.each([
  [[], false],
  [[{ CodeSigningConfigId: "csc-1" }], true],
])("with the code signing configs %j, asking each function for its own is %s", async (CodeSigningConfigs, asks) => {
  const { calls, resources } = await scan(["aws_lambda_function"], (call) =>
    call.operation === "ListCodeSigningConfigs" ? { output: { CodeSigningConfigs } } : recordedOrInvented(call),
  );
  expect(resources.length).toBeGreaterThan(1);
  expect(calls.some(({ operation }) => operation === "GetFunctionCodeSigningConfig")).toBe(asks);
});

/** For each full type, the operations that it calls and its ancestors do not, of which the first is its listing. */
async function addedOperations(): Promise<Map<string, string[]>> {
  const operationsOf = (type: string) =>
    calm
      .get(type)
      ?.calls.filter(({ service }) => service !== "CloudFormation")
      .map(operationOf) ?? [];
  const added = new Map<string, string[]>();
  for (const { type, load } of writtenEntries.filter(({ kind }) => kind === "full")) {
    const inherited = withAncestors((await load()).parents ?? []).flatMap((ancestor) => operationsOf(ancestor.type));
    added.set(
      type,
      [...new Set(operationsOf(type))].filter((operation) => !inherited.includes(operation)),
    );
  }
  return added;
}

test("each type with each of its calls denied: the action is named, and only what needs the call is lost", async () => {
  const problems = [];
  const added = await addedOperations();
  const listings = new Set([...added.values()].map(([listing]) => listing));
  const apiOf = (operation = "") => operation.replace(/ \w+$/, "");
  for (const { type, load } of writtenEntries) {
    const [before, { parents }] = [calm.get(type)!, await load()];
    const [listing, ...others] = added.get(type) ?? [];
    const borrowed = others.filter((operation) => listings.has(operation) || apiOf(operation) !== apiOf(listing));
    for (const [operation, [call]] of groupBy(ownCalls(type), operationOf)) {
      const denied = await scan([type], (asked) =>
        operationOf(asked) === operation ? failure("AccessDeniedException") : recordedOrInvented(asked),
      );
      if (shortcuts.includes(operation)) {
        if (!isDeepStrictEqual([denied.resources, denied.ledger], [before.resources, before.ledger]))
          problems.push(`${type} without ${operation}: the result differs`);
        continue;
      }
      const named = denied.failures.some(({ reason }) => reason.includes(`need ${actionOf(call!)}`));
      // A list-only object stands in the ledger, which does not name a child's parent.
      const listed = parents ? [] : before.ledger.filter(({ code }) => code === "not-recorded");
      const known = [...before.resources, ...listed.map((entry) => ({ ...entry, importId: entry.id, exposes: {} }))];
      const isOptional = denied.failures.some((entry) => entry.type === "optional call");
      const isLost = denied.resources.length < before.resources.length;
      const isNeedless = borrowed.includes(operation) && !neededCalls[type]?.includes(operation);
      const faults = [
        ...(named ? [] : ["no finding"]),
        ...(isLost && isNeedless ? ["it is lost"] : []),
        // An object that the calm scan skipped, such as an owned one, counts as altered too.
        ...altered(denied, before, isOptional).map((key) => `${key} differs`),
        ...known.filter((object) => denied.isGone(object as Tree)).map((object) => `${keyOf(object)} looks gone`),
      ];
      if (faults.length > 0) problems.push(`${type} without ${operation}: ${faults[0]}`);
    }
  }
  expect(problems).toEqual([]);
});

test("an object that vanishes before one of its calls costs no other object, and is no failure", async () => {
  const problems = [];
  let tried = 0;
  for (const type of fullTypes) {
    const before = calm.get(type)!;
    for (const [operation, calls] of groupBy(ownCalls(type), operationOf)) {
      const call = calls.find((made) => "output" in made);
      const model = modelOf(calls[0]!)!;
      const name = missingErrorOf(model);
      const namesObject = Object.keys(call?.input ?? {}).some(
        (key) => (call!.input as Tree)[key] && /(name|arn|id|url|bucket|resource|cluster)s?$/i.test(key),
      );
      if (!call || !name || !namesObject) continue;
      tried++;
      const after = await scan([type], (asked) =>
        callKey(asked) === callKey(call) ? failure(name) : recordedOrInvented(asked),
      );
      const left = new Set(after.resources.map(keyOf));
      const lost = before.resources.filter((resource) => !left.has(keyOf(resource)));
      const families = new Set(lost.map((resource) => resource.parent ?? keyOf(resource)));
      const failed = after.failures.filter(({ reason }) => !reason.endsWith("import again later"));
      if (failed.length > 0)
        problems.push(`${type}, ${operation} ${name}: ${entryKey(failed[0]!)} ${failed[0]!.reason}`);
      if (families.size > 1 && !lost[0]!.parent) problems.push(`${type}, ${operation}: lost ${[...families]}`);
    }
  }
  expect(problems).toEqual([]);
  expect(tried).toBeGreaterThan(100);
});

test("a key that cannot be described does not look gone, whichever kind it is", async () => {
  const types = ["aws_kms_key", "aws_kms_replica_key"];
  const { isGone } = await scan(types, (call) => {
    if (call.operation === "ListKeys") return { output: { Keys: [{ KeyId: "mrk-1" }] } };
    return call.operation === "DescribeKey" ? failure("AccessDeniedException") : recorded(call);
  });
  const verdicts = (importId: string) =>
    types.map((type) => isGone({ ...whole.resources[0]!, region: "us-east-1", type, importId, exposes: {} }));
  expect([verdicts("mrk-1"), verdicts("mrk-2")]).toEqual([
    [false, false],
    [true, true],
  ]);
});

/** Where code tripped over a missing value, or wrote it as text. */
function slips({ resources, ledger }: Scanned): [type: string, text: string][] {
  const slip = /undefined|\bNaN\b|Cannot (read|destructure|convert)|is not (a function|iterable)|\[object /;
  return [...resources, ...ledger].flatMap((item) => {
    const text = JSON.stringify(item, (_, value) => (Number.isNaN(value) ? "NaN" : value));
    const at = text.search(slip);
    return at < 0 ? [] : [[item.type, text.slice(Math.max(0, at - 60), at + 50)]];
  });
}

test.each([
  ["recorded", recordedOrInvented],
  ["invented", (call: Call) => invented(call, 1)],
])("with each field that a generator reads absent in turn from the %s replies, no code trips", async (_, answer) => {
  const problems = [];
  let tried = 0;
  for (const { type } of writtenEntries) {
    const watched = watchFields(answer);
    await scan([type], watched.answer);
    for (const field of watched.fields) {
      if (field.operation === "CloudFormation ListStacks" && type !== "aws_vpc") continue;
      tried++;
      const [found] = slips(await scan([type], without(field, answer)));
      if (found) problems.push(`${type} without ${field.operation} ${field.path}: ${found[1]}`);
    }
  }
  expect(problems).toEqual([]);
  expect(tried).toBeGreaterThan(5000);
});

test("with several fields of the replies absent at random, no code trips and no value reads undefined", async () => {
  const problems = new Map<string, string>();
  const rounds = Number(process.env.REIMPORT_TEST_ROUNDS ?? 24);
  for (let seed = 1; seed <= rounds; seed++) {
    let state = seed;
    const random = () => (state = (state * 48271) % 0x7fffffff) / 0x7fffffff;
    // The invented replies reach the variants that the recording lacks.
    const answer = seed % 3 === 0 ? invented : recordedOrInvented;
    const thin = await scan(["*"], (call) => {
      const reply = answer(call);
      return "output" in reply ? { output: thinned(reply.output, () => random() < 0.12) } : reply;
    });
    for (const [type, text] of slips(thin)) problems.set(type, `${type}, seed ${seed}: ${text}`);
  }
  expect([...problems.values()]).toEqual([]);
});

describe("iam-policy", () => {
  const granted = async (resources: string[]) =>
    (await iamPolicy({ resources })).Statement.flatMap(({ Action }) => Action);
  const called = new Map<string, string[]>();

  beforeAll(async () => {
    for (const [type, { calls }] of [...calm, ["*", whole] as const]) {
      const everyField = await scan([type], (call) => invented(call, 1));
      called.set(type, distinct([...calls, ...everyField.calls].map(actionOf)));
    }
  });

  test("it covers every call of the whole scan and of each type's", async () => {
    const missing = [];
    for (const [type, made] of called) {
      const actions = await granted([type]);
      missing.push(...made.flatMap((action) => (actions.includes(action) ? [] : `${type}: ${action}`)));
    }
    expect(missing).toEqual([]);
  });

  test("no generator asks for an action that it does not call", async () => {
    const unused = [];
    for (const { type, load } of writtenEntries) {
      const explained = [...called.get(type)!, ...(neededUnseen[type] ?? [])];
      unused.push(
        ...(await load()).permissions.flatMap((action) => (explained.includes(action) ? [] : `${type}: ${action}`)),
      );
    }
    expect(unused).toEqual([]);
  });
});

describe("declarations", () => {
  test("every link starts at an argument, and leads to a type of the provider's", async () => {
    const types = defaultCatalog.types;
    for (const { load } of writtenEntries) {
      // This throws on a path that the catalog lacks.
      const targets = Object.values(linksOf(await load(), defaultCatalog)).flat();
      expect(targets.filter((target) => !types.has(target))).toEqual([]);
    }
  });

  test("every ignored path is an argument, with a reason of one line", async () => {
    const ignored = new Map<string, string | undefined>();
    // The paths that a generator names for other variants of an object come with no reason.
    const spies = (await Promise.all(writtenEntries.map(({ load }) => load()))).flatMap((generator) => {
      const { type, ignore, unreadWithout = {} } = generator;
      for (const path of Object.values(unreadWithout).flat()) ignored.set(`${type} ${path}`, "AWS gave no field");
      if (!ignore) return [];
      return jest.spyOn(generator, "ignore").mockImplementation((data) => {
        for (const [path, reason] of Object.entries(ignore(data))) {
          ignored.set(`${type} ${path}`, reason || ignored.get(`${type} ${path}`));
        }
        return ignore(data);
      });
    });
    await scan(fullTypes, recorded);
    await scan(fullTypes, (call) => invented(call, 1));
    for (const spy of spies) spy.mockRestore();

    const bad = [...ignored].filter(([key, reason = "unused"]) => {
      const [type, path] = key.split(" ");
      return (
        !argumentAt({ type: type!, catalog: defaultCatalog }, path!.replace(/\[\d+\]/g, "")) || !/^\S.*\S$/.test(reason)
      );
    });
    // The provider plans to fill in this computed attribute, which the catalog does not hold.
    expect(bad.map(([key]) => key)).toEqual(["aws_nat_gateway regional_nat_gateway_address"]);
    expect(ignored.size).toBeGreaterThan(50);
  });
});
