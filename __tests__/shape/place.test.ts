import { readFileSync } from "node:fs";
import fc from "fast-check";
import { groupBy } from "../../generators/kit/aws";
import type { Resource } from "../../src/model/resource";
import { place } from "../../src/shape/place";
import { tempFolder } from "../rig";
import { compileErrors, synthesize } from "../support/generated";
import { childOf, json, key, keyArn, queue, queueArn, resource, stack, subnet, vpc, write } from "../support/resources";
import { awkwardText } from "../support/text";

const fresh = (resources: Resource[]) => place(resources, [], [], () => "absent");
const addresses = (resources: Resource[]) =>
  Object.fromEntries(fresh(resources).placed.map((one) => [one.importId, one.address]));
const topic = (name: string) => resource("aws_sns_topic", "sns", `topic/${name}`, {}, { name });

describe("names", () => {
  const name = fc.oneof(
    awkwardText,
    fc.string(),
    fc.constantFrom(
      "class",
      "Default",
      "constructor",
      "toString",
      "a.b",
      "ab",
      "a_b",
      "aB",
      "1",
      "a1",
      "a_1",
      "scope",
      "messaging",
      "x".repeat(300),
    ),
  );
  const resources = fc
    .array(
      fc.tuple(
        name,
        fc.nat(2),
        fc.option(fc.constantFrom("tfer--a", "class", "Default", "a_b"), { nil: undefined, freq: 2 }),
      ),
      { maxLength: 30 },
    )
    .map((specs) =>
      specs.map(([name, kind, pinnedAddress], n) => {
        const one = { ...[queue, key, topic][kind]!(`n${n}`), name, pinnedAddress };
        return n % 4 === 3 ? childOf(queue("n0"), one) : one;
      }),
    );

  test("are legal and unique in both languages, whatever order AWS lists in", () => {
    fc.assert(
      fc.property(resources, (all) => {
        const { placed, stacks } = fresh(all);
        const variables = [
          ...placed.map(({ variable }) => variable),
          ...stacks.flatMap(({ modules }) => modules.map((m) => m.functionName)),
        ];
        expect(new Set(variables).size).toBe(variables.length);
        expect(new Set(placed.map(({ type, address }) => `${type}.${address}`)).size).toBe(all.length);
        for (const { address } of placed) expect(address).toMatch(/^[A-Za-z_][\w-]{0,79}$/);
        expect(
          () => new Function(`"use strict"; const scope = 0${variables.map((one) => `, ${one} = 0`).join("")};`),
        ).not.toThrow();
        expect(addresses(all.toReversed())).toEqual(addresses(all));
      }),
      { seed: 11, numRuns: 200 },
    );
  });

  test("read well", () => {
    const bucket = resource("aws_s3_bucket", "s3", "assets", {}, { name: "assets" });
    const policy = childOf(bucket, resource("aws_s3_bucket_policy", "s3", "policy", {}));
    const subnets = [
      subnet("subnet-0a1b2c3d4e5f60718", "vpc-1"),
      subnet("s1", "vpc-1", "private"),
      subnet("s2", "vpc-1", "Café APIServer"),
    ];
    expect(addresses([queue("orders"), topic("orders"), queue("2fa"), bucket, policy, ...subnets])).toEqual({
      "url/orders": "orders_queue",
      "topic/orders": "orders_topic",
      "url/2fa": "queue_2fa",
      assets: "assets",
      policy: "assets_policy",
      "subnet-0a1b2c3d4e5f60718": "subnet",
      s1: "private_subnet",
      s2: "cafe_api_server",
    });
  });

  test("that the user chose are kept, even across types", async () => {
    const directory = tempFolder();
    write(directory, [queue("a"), key("b")], { settings: { names: { "url/a": "Main-1", "aws_kms_key=b": "Main-1" } } });
    const { resource } = await synthesize(directory, stack);
    expect([Object.keys(resource.aws_sqs_queue), Object.keys(resource.aws_kms_key)]).toEqual([["Main-1"], ["Main-1"]]);
  });
});

describe("a large region", () => {
  const subnets = (vpcId: string, count: number) =>
    Array.from({ length: count }, (_, n) => subnet(`subnet-${vpcId}-${n}`, vpcId, `${vpcId} ${n}`));
  const all = [
    vpc("vpc-1", "prod"),
    ...subnets("vpc-1", 1300),
    vpc("vpc-2", "staging"),
    ...subnets("vpc-2", 300),
    queue("q"),
  ];
  const { placed, stacks } = fresh(all);

  test("is split by VPC into stacks of at most 1,000, with files of at most 250", () => {
    const sizes = (by: (one: (typeof placed)[number]) => string) =>
      Object.fromEntries([...groupBy(placed, by)].map(([name, { length }]) => [name, length]));
    expect(sizes((one) => one.stack)).toEqual({
      [`${stack}-prod`]: 1000,
      [`${stack}-prod-2`]: 301,
      [`${stack}-staging`]: 301,
      [stack]: 1,
    });
    expect(Math.max(...Object.values(sizes((one) => one.stack + one.file)))).toBe(250);
    expect(placed.find(({ importId }) => importId === "vpc-1")!.stack).toBe(`${stack}-prod`);
  });

  test("takes a later resource into a stack of its VPC that has room", () => {
    expect(place([subnet("late", "vpc-2")], placed, stacks, () => "absent").placed[0]!.stack).toBe(`${stack}-staging`);
  });
});

test("links are exact, unique, within a stack and free of cycles", async () => {
  const twin = (id: string) => ({ ...key(id), exposes: { arn: keyArn("twin") } });
  const fn = resource(
    "aws_sfn_activity",
    "sfn",
    "fn",
    { name: "fn" },
    { name: "late", exposes: { arn: "arn:aws:states:::late" } },
  );
  const directory = tempFolder();
  write(directory, [
    key("main", { policy: json({ Resource: queueArn("a") }) }),
    { ...key("far"), region: "eu-west-1" },
    twin("t1"),
    twin("t2"),
    fn,
    queue("a", {
      kms_master_key_id: keyArn("main"),
      policy: json({ Self: queueArn("a"), Other: queueArn("b"), Longer: queueArn("b2") }),
    }),
    queue("b", {
      kms_master_key_id: keyArn("far"),
      policy: json({ Other: queueArn("a") }),
      tags: { kind: "map", entries: [["key", keyArn("main")]] },
    }),
    queue("c", { kms_master_key_id: keyArn("twin") }),
    {
      ...queue("d", { kms_master_key_id: "arn:aws:states:::late" }),
      links: { kms_master_key_id: ["aws_sfn_activity"] },
    },
  ]);
  expect(await compileErrors(directory)).toBe("");
  const { resource: resources } = await synthesize(directory, stack);
  const { a, b, c, d } = resources.aws_sqs_queue;
  expect(a.kms_master_key_id).toBe("${aws_kms_key.main.arn}");
  expect(JSON.parse(a.policy)).toEqual({
    Self: queueArn("a"),
    Other: "${aws_sqs_queue.b.arn}",
    Longer: queueArn("b2"),
  });
  expect(JSON.parse(b.policy)).toEqual({ Other: queueArn("a") });
  expect(JSON.parse(resources.aws_kms_key.main.policy)).toEqual({ Resource: queueArn("a") });
  expect([b.kms_master_key_id, b.tags.key, c.kms_master_key_id]).toEqual([
    keyArn("far"),
    keyArn("main"),
    keyArn("twin"),
  ]);
  expect(d.kms_master_key_id).toBe("${aws_sfn_activity.late.arn}");

  await synthesize(directory, stack, { STACKS: stack });
  expect(Object.keys(JSON.parse(readFileSync(`${directory}/cdktf.out/manifest.json`, "utf8")).stacks)).toEqual([stack]);
});
