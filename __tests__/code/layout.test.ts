import { writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { defaultCatalog } from "../../src/catalog/catalog";
import type { Argument, Arguments } from "../../src/model/schema";
import type { Value } from "../../src/model/value";
import { tempFolder } from "../rig";
import { compileErrors, synthesize, unformatted } from "../support/generated";
import { filesIn, json, key, keyArn, queue, resource, stack, write } from "../support/resources";

const word = fc.integer({ min: 1, max: 130 }).map((length) => "x".repeat(length));

/** Any config that the schema allows, as far as types and enums go. */
function fieldsOf(schema: Arguments, depth: number): fc.Arbitrary<Record<string, Value>> {
  const usable = Object.entries(schema).filter(
    ([, { kind, required }]) => required || (kind !== "raw" && (kind !== "block" || depth < 3)),
  );
  const requiredKeys = usable.filter(([, { required }]) => required).map(([name]) => name);
  return fc.record(Object.fromEntries(usable.map(([name, argument]) => [name, valueOf(argument, depth)])), {
    requiredKeys,
    noNullPrototype: true,
  });
}

function valueOf(argument: Argument, depth: number): fc.Arbitrary<Value> {
  const one = {
    string: () => (argument.enum ? fc.constantFrom(...argument.enum) : word),
    number: () => fc.nat(),
    boolean: () => fc.boolean(),
    raw: () => fc.constant([]),
    block: () => fieldsOf(argument.fields ?? {}, depth + 1).map((fields) => ({ kind: "block", fields })),
  }[argument.kind]() as fc.Arbitrary<Value>;
  if (argument.collection === "map")
    return fc
      .uniqueArray(fc.tuple(word, one), { maxLength: 3, selector: ([name]) => name })
      .map((entries) => ({ kind: "map", entries }));
  return argument.collection ? fc.array(one, { maxLength: argument.kind === "number" ? 30 : 2 }) : one;
}

/** A sensitive argument's value is hidden wherever else it stands, and every sample text is made of the same letter. */
function withSecretsDecoded(config: object) {
  const decoded = (_: string, base64: string) => Buffer.from(base64, "base64").toString();
  return JSON.parse(JSON.stringify(config).replace(/\$\{base64decode\(\\"([\w+/=]*)\\"\)\}/g, decoded));
}

test("any config of any type compiles, synthesizes to the same values, and is laid out as prettier would", async () => {
  const types = new Set(fc.sample(fc.constantFrom(...defaultCatalog.types), { seed: 3, numRuns: 60 }));
  const resources = [...types].map((type, n) => {
    const [fields] = fc.sample(fieldsOf(defaultCatalog.schemaOf(type).arguments, 0), { seed: n, numRuns: 1 });
    const ignore = [{}, { a: "One reason." }, { a: "One reason.", b: "Another." }][n % 3];
    return resource(type, "sample", `id-${n}`, fields!, {
      name: `${"long name ".repeat(n % 6)}${n}`,
      ignore,
      ...(n % 4 === 0 && { holdsData: true }),
    });
  });
  const documents = fc.sample(
    fc.array(fc.jsonValue({ maxDepth: 3 }).filter((one) => !/e\+|e-|\\u/.test(JSON.stringify(one)))),
    { seed: 5, numRuns: 30 },
  );
  const keys = Array.from({ length: 12 }, (_, n) => key(`${"a rather long name ".repeat(n % 3)}key ${n}`));
  const queues = documents.map((data, n) =>
    queue(`q${n}`, { policy: json(data), kms_master_key_id: keyArn(keys[n % 12]!.importId) }),
  );
  const directory = tempFolder();
  const { added } = write(directory, [...resources, ...keys, ...queues], {
    settings: { backend: "s3://state/live", backendRegion: "eu-west-1" },
  });

  expect(await Promise.all([compileErrors(directory), unformatted(directory)])).toEqual(["", ""]);
  const synthesized = await synthesize(directory, stack);
  for (const { type, importId, config } of resources) {
    const address = added.find(({ id }) => id === importId)!.address.split(".")[1]!;
    const scalars = Object.entries(config.fields).filter(
      ([name, value]) => typeof value !== "object" && !defaultCatalog.schemaOf(type).arguments[name]!.sensitive,
    );
    expect(withSecretsDecoded(synthesized.resource[type][address])).toMatchObject(Object.fromEntries(scalars));
  }
});

test("a value outside an enum is a compile error that lists the valid ones", async () => {
  const directory = tempFolder();
  write(directory, [
    resource("aws_network_interface", "eni", "eni-1", { subnet_id: "subnet-1" }),
    resource("aws_lb_target_group", "alb", "arn", { target_type: "lambda" }),
  ]);
  writeFileSync(
    join(directory, "stacks", stack, "mine.ts"),
    `import type { Construct } from "constructs";
import { LbTargetGroup } from "../../aws/lb-target-group";
import { NetworkInterface } from "../../aws/network-interface";
import { deferred } from "../../lib/enums";
export function mine(scope: Construct) {
  const good = new NetworkInterface(scope, "good", { subnetId: "s", interfaceType: "efa" });
  new NetworkInterface(scope, "token", { subnetId: "s", interfaceType: deferred(good.interfaceType) });
  new NetworkInterface(scope, "bad", { subnetId: "s", interfaceType: "nat_gateway" });
  new LbTargetGroup(scope, "typo", { targetType: "lamda" });
  new LbTargetGroup(scope, "nested", { stickiness: { type: "cookie" } });
}`,
  );
  const errors = (await compileErrors(directory)).split("\n").filter((line) => line.includes("error TS"));
  expect(errors).toHaveLength(3);
  expect(errors[0]).toMatch(/"nat_gateway".*"efa-only"/);
  expect(errors[1]).toMatch(/"lamda".*"instance".*"lambda"/);
  expect(errors[2]).toMatch(/"cookie".*"lb_cookie"/);
  expect(Object.values(filesIn(directory)).join("")).not.toMatch(/: any\b|<any|\bas (any|unknown|[A-Z]\w*[;,)])/);
});
